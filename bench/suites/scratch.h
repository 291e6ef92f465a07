// SPDX-License-Identifier: MIT
// Files of random bytes, which are removed when the program ends.
#ifndef BENCH_SCRATCH_H
#define BENCH_SCRATCH_H

#include <stdint.h>

// Makes a new folder in `directory`, and works there until scratch_leave().
void scratch_enter(const char *directory);
void scratch_leave(void);

// The bytes depend on the name alone. Does nothing if the file is there already.
void scratch_make_file(const char *name, uint64_t size);

#endif
