// SPDX-License-Identifier: MIT
// The functions that -a, a command's name or a line's tag chooses between.
#ifndef SHA3SUM_ALGORITHM_H
#define SHA3SUM_ALGORITHM_H

#include <sha3pl.h>
#include <stdbool.h>
#include <stddef.h>

struct algorithm {
    unsigned long number; // Perl's value of -a
    const char *name;     // as FIPS 202 writes it
    enum sha3pl_function function;
    size_t default_bytes;    // what Perl's sha3sum gives
    size_t alias_bytes;      // what a command such as shake128sum gives
    const char *driver_name; // the accelerator's ahash in the kernel crypto API
    size_t driver_bytes;     // the fixed length of that ahash's digest
};

enum { ALGORITHM_COUNT = 6 };

// SHA-3 comes before SHAKE, and the default is first.
extern const struct algorithm algorithms[ALGORITHM_COUNT];

// Each of these gives NULL if there is no such algorithm.
const struct algorithm *algorithm_numbered(unsigned long number);
// Case, hyphens and underscores make no difference.
const struct algorithm *algorithm_named(const char *name, size_t size);

bool algorithm_is_extendable(const struct algorithm *algorithm);

#endif
