// SPDX-License-Identifier: MIT
#include "checks/threshold.h"

#include <inttypes.h>
#include <math.h>
#include <sha3pl.h>
#include <stdbool.h>

#include "clock.h"
#include "report.h"

#define BLOCK_BYTES 168
#define MOST_BLOCKS 128
// The fastest try counts, as an interrupt or a cold cache can only slow one down.
#define TRIES 5

// From the longest down.
static const unsigned lengths[] = {MOST_BLOCKS, 64, 32, 24, 16, 14, 12, 11, 10,
                                   9,           8,  7,  6,  5,  4,  3,  2,  1};

// Times a SHAKE128 of a short seed. Output costs a trip more than input does, so a threshold that
// suits this makes no hash slower.
static double time_hash(enum sha3pl_offload offload, unsigned blocks)
{
    static const uint8_t seed[32];
    static uint8_t output[MOST_BLOCKS * BLOCK_BYTES];
    double fastest = INFINITY;

    sha3pl_set_offload(offload);
    for (int i = 0; i < TRIES; i++) {
        double start = seconds_now();

        sha3pl_hash(SHA3PL_SHAKE128, seed, sizeof(seed), output, (size_t)blocks * BLOCK_BYTES);
        double taken = seconds_now() - start;

        fastest = taken < fastest ? taken : fastest;
    }
    return fastest;
}

void check_threshold(void)
{
    const uint64_t failures = sha3pl_count(SHA3PL_COUNT_FAILURES);
    unsigned threshold = 0;
    bool always_faster = true;

    for (size_t i = 0; i < sizeof(lengths) / sizeof(*lengths); i++) {
        always_faster &= time_hash(SHA3PL_OFFLOAD_ALWAYS, lengths[i]) <
                         time_hash(SHA3PL_OFFLOAD_NEVER, lengths[i]);
        threshold = always_faster ? lengths[i] : threshold;
    }
    if (sha3pl_count(SHA3PL_COUNT_FAILURES) != failures) {
        report(FAILED, "threshold", "the library fell back to software for a short message");
    } else if (threshold) {
        report(PASSED, "threshold", "SHA3PL_THRESHOLD=%u suits this board; %" PRIu32 " is in use",
               threshold, sha3pl_threshold());
    } else {
        report(SKIPPED, "threshold",
               "software is faster even for %d permutations: is the accelerator busy?",
               MOST_BLOCKS);
    }
}
