// SPDX-License-Identifier: MIT
// The lines that sha3sum prints.
#ifndef SHA3SUM_OUTPUT_H
#define SHA3SUM_OUTPUT_H

#include <stdbool.h>
#include <stdint.h>

#include "hasher.h"

// Prints `size` bytes of a finished hasher's output and the file's name, as Perl's sha3sum does.
// False, with errno set, if standard output did not take it all.
bool output_line(struct hasher *hasher, uint64_t size, const char *name);

#endif
