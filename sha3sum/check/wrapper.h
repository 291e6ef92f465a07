// SPDX-License-Identifier: MIT
// Follows a list through a PGP clear-signed wrapper (RFC 4880, section 7). It verifies nothing.
#ifndef SHA3SUM_WRAPPER_H
#define SHA3SUM_WRAPPER_H

#include "lines.h"

enum wrapper_part {
    WRAPPER_NONE, // so far
    WRAPPER_HEADERS,
    WRAPPER_SIGNED_TEXT,
    WRAPPER_SIGNATURE,
    WRAPPER_AFTER,
};

// If the line starts another part, moves on to that part and gives true.
bool wrapper_advance(enum wrapper_part *part, const struct line *line);

// The size of the dash-escape that the line starts with, or 0.
size_t wrapper_escape_size(enum wrapper_part part, const struct line *line);

#endif
