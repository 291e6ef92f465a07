// SPDX-License-Identifier: MIT
// The six hash functions. One is chosen by -a, by the command's name, or by a checksum line's tag.
#ifndef SHA3SUM_ALGORITHM_H
#define SHA3SUM_ALGORITHM_H

#include <sha3pl.h>
#include <stdbool.h>
#include <stddef.h>

struct algorithm {
    unsigned long number; // what -a calls it, as in Perl's sha3sum
    const char *name;     // as FIPS 202 writes it
    enum sha3pl_function function;
    size_t default_bytes;    // the output's length when -a chooses it, as in Perl's sha3sum
    size_t alias_bytes;      // the same when the command's name does, as shake128sum
    const char *driver_name; // the accelerator's name for it in the kernel crypto API
    size_t driver_bytes;     // the output's length there, which is fixed even for SHAKE
};

enum { ALGORITHM_COUNT = 6 };

// The order matters: the first is the default, and -c tries SHA-3 before SHAKE.
extern const struct algorithm algorithms[ALGORITHM_COUNT];

// Each of these gives NULL if there is no such algorithm.
const struct algorithm *algorithm_numbered(unsigned long number);
// Case, hyphens and underscores make no difference.
const struct algorithm *algorithm_named(const char *name, size_t size);

// True for SHAKE, whose output can have any length.
bool algorithm_is_extendable(const struct algorithm *algorithm);

#endif
