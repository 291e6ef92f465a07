// SPDX-License-Identifier: MIT
// The functions that -a chooses between.
#ifndef SHA3SUM_ALGORITHM_H
#define SHA3SUM_ALGORITHM_H

#include <sha3pl.h>
#include <stdbool.h>
#include <stddef.h>

struct algorithm {
    const char *selector; // the value of -a
    const char *name;     // as FIPS 202 writes it
    enum sha3pl_function function;
    size_t default_bytes;
    const char *driver_name; // the accelerator's ahash in the kernel crypto API
    size_t driver_bytes;     // the fixed length of that ahash's digest
};

const struct algorithm *algorithm_default(void);

// NULL if no algorithm has that selector.
const struct algorithm *algorithm_find(const char *selector);

bool algorithm_is_extendable(const struct algorithm *algorithm);

#endif
