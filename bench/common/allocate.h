// SPDX-License-Identifier: MIT
#ifndef BENCH_ALLOCATE_H
#define BENCH_ALLOCATE_H

#include <err.h>
#include <stdlib.h>
#include <string.h>

// Every page is written, so that no contender pays for its first use. Exits on failure.
static inline void *allocate(size_t size)
{
    void *bytes = malloc(size + 1);

    if (!bytes) {
        err(EXIT_FAILURE, "cannot allocate %zu bytes", size);
    }
    explicit_bzero(bytes, size);
    return bytes;
}

#endif
