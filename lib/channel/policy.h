// SPDX-License-Identifier: MIT
// Which work goes to the accelerator, and the counts of what did.
#ifndef SHA3PL_POLICY_H
#define SHA3PL_POLICY_H

#include <stdatomic.h>
#include <stdbool.h>

#include "sha3pl.h"

// A trip to the accelerator costs a Cortex-A53 about as much as this many permutations.
#define POLICY_TRIP_PERMUTATIONS 4

#define POLICY_UNDECIDED (-1)
#define POLICY_COUNTERS (SHA3PL_COUNT_FAILURES + 1)

extern _Atomic uint64_t sha3pl_counters[POLICY_COUNTERS];

extern atomic_int sha3pl_policy_chosen;

int sha3pl_policy_from_environment(void);
bool sha3pl_policy_verbose(void);

static inline enum sha3pl_offload sha3pl_policy(void)
{
    int chosen = atomic_load_explicit(&sha3pl_policy_chosen, memory_order_relaxed);

    return chosen == POLICY_UNDECIDED ? sha3pl_policy_from_environment() : chosen;
}

static inline bool policy_offloads(size_t permutations)
{
    if (!permutations) {
        return false;
    }
    enum sha3pl_offload offload = sha3pl_policy();

    return offload == SHA3PL_OFFLOAD_ALWAYS ||
           (offload == SHA3PL_OFFLOAD_AUTO && permutations >= POLICY_TRIP_PERMUTATIONS);
}

static inline void policy_count(enum sha3pl_counter counter, size_t amount)
{
    if (amount) {
        atomic_fetch_add_explicit(&sha3pl_counters[counter], amount, memory_order_relaxed);
    }
}

#endif
