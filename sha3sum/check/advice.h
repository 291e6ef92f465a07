// SPDX-License-Identifier: MIT
// Explains a line that has a digest but is no checksum line, and shows the command that checks it.
// Such a line is not checked unasked, since which file it means would be a guess.
#ifndef SHA3SUM_ADVICE_H
#define SHA3SUM_ADVICE_H

#include "list.h"

// For a line that list_next called malformed. If it is a digest alone, or a name and then a digest,
// prints the advice and returns true. `list_path` is NULL for standard input.
bool advise(struct list *list, const char *list_name, const char *list_path);

#endif
