// SPDX-License-Identifier: MIT
// Heap memory that only buys speed. An allowance caps how much of it a process holds at once, so
// that however many contexts are live, it cannot use up the memory that the program really needs.
#ifndef SHA3PL_ALLOWANCE_H
#define SHA3PL_ALLOWANCE_H

#include <stdatomic.h>
#include <stdlib.h>

struct allowance {
    atomic_size_t bytes_left;
};

// As malloc. Gives NULL too if the allowance is spent, and the caller must then do without.
static inline void *allowance_take(struct allowance *allowance, size_t size)
{
    size_t left = atomic_load_explicit(&allowance->bytes_left, memory_order_relaxed);

    do {
        if (left < size) {
            return NULL;
        }
    } while (!atomic_compare_exchange_weak(&allowance->bytes_left, &left, left - size));
    void *bytes = malloc(size);

    if (!bytes) {
        allowance->bytes_left += size;
    }
    return bytes;
}

// Frees what allowance_take gave for this size.
static inline void allowance_return(struct allowance *allowance, void *bytes, size_t size)
{
    free(bytes);
    allowance->bytes_left += size;
}

#endif
