// SPDX-License-Identifier: MIT
// Tracks which part of a PGP clear-signed message (RFC 4880, section 7) a list's line is in. It
// does not verify the signature.
#ifndef SHA3SUM_WRAPPER_H
#define SHA3SUM_WRAPPER_H

#include "lines.h"

enum wrapper_part {
    WRAPPER_NONE, // no wrapper has begun so far
    WRAPPER_HEADERS,
    WRAPPER_SIGNED_TEXT,
    WRAPPER_SIGNATURE,
    WRAPPER_AFTER,
};

// If the line starts another part, moves on to that part and gives true.
bool wrapper_advance(enum wrapper_part *part, const struct line *line);

// PGP may put "- " before a line of signed text. Gives the size of that, or 0.
size_t wrapper_escape_size(enum wrapper_part part, const struct line *line);

#endif
