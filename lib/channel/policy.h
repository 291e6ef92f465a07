// SPDX-License-Identifier: MIT
// Which work goes to the accelerator, and the counts of what did.
#ifndef SHA3PL_POLICY_H
#define SHA3PL_POLICY_H

#include <stdatomic.h>
#include <stdbool.h>

#include "sha3pl.h"

// The fewest permutations that the accelerator does sooner than software, trip included, for a
// whole message. For 64 bits, that is by the A53 estimate. A 32-bit CPU permutes far more slowly.
#define POLICY_DEFAULT_THRESHOLD (sizeof(long) < sizeof(uint64_t) ? 4 : 6)
// What it costs, in permutations, for the kernel to copy a buffer in and another out. On a 32-bit
// CPU that is less than one.
#define POLICY_COPYING (sizeof(long) < sizeof(uint64_t) ? 0 : 2)

#define POLICY_UNDECIDED (-1)
#define POLICY_COUNTERS (SHA3PL_COUNT_REFUSED + 1)

extern _Atomic uint64_t sha3pl_counters[POLICY_COUNTERS];

// An enum sha3pl_offload, or POLICY_UNDECIDED until the program sets it or first needs it.
extern atomic_int sha3pl_policy_chosen;
// Likewise, and 0 until then.
extern _Atomic uint32_t sha3pl_policy_threshold;

// Each of these two reads its variable, unless the program has set the value meanwhile.
int sha3pl_policy_from_environment(void);
uint32_t sha3pl_policy_threshold_from_environment(void);

bool sha3pl_policy_verbose(void);

static inline enum sha3pl_offload sha3pl_policy(void)
{
    int chosen = atomic_load_explicit(&sha3pl_policy_chosen, memory_order_relaxed);

    return chosen == POLICY_UNDECIDED ? sha3pl_policy_from_environment() : chosen;
}

static inline uint32_t policy_threshold(void)
{
    uint32_t threshold = atomic_load_explicit(&sha3pl_policy_threshold, memory_order_relaxed);

    return threshold ? threshold : sha3pl_policy_threshold_from_environment();
}

// Whether a batch goes to the accelerator, if its trip costs `extra` permutations more than that of
// a whole message.
static inline bool policy_offloads_at(size_t permutations, int extra)
{
    if (!permutations) {
        return false;
    }
    enum sha3pl_offload offload = sha3pl_policy();

    return offload == SHA3PL_OFFLOAD_ALWAYS ||
           (offload == SHA3PL_OFFLOAD_AUTO && (int64_t)permutations - extra >= policy_threshold());
}

static inline bool policy_offloads(size_t permutations)
{
    return policy_offloads_at(permutations, 0);
}

// For a batch that also carries states there and back.
static inline bool policy_offloads_with_state(size_t permutations)
{
    return policy_offloads_at(permutations, POLICY_COPYING);
}

// For a batch in an area, where the kernel copies nothing.
static inline bool policy_offloads_in_area(size_t permutations)
{
    return policy_offloads_at(permutations, -POLICY_COPYING);
}

static inline void policy_count(enum sha3pl_counter counter, size_t amount)
{
    if (amount) {
        atomic_fetch_add_explicit(&sha3pl_counters[counter], amount, memory_order_relaxed);
    }
}

#endif
