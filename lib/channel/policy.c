// SPDX-License-Identifier: MIT
#include "policy.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Atomic uint64_t sha3pl_counters[POLICY_COUNTERS];

atomic_int sha3pl_policy_chosen = POLICY_UNDECIDED;

_Atomic uint32_t sha3pl_policy_threshold;

// Variables are read with secure_getenv, because whoever starts a setuid program sets them.

int sha3pl_policy_from_environment(void)
{
    const char *text = secure_getenv("SHA3PL_OFFLOAD");
    int chosen = SHA3PL_OFFLOAD_AUTO;
    int current = POLICY_UNDECIDED;
    bool understood = true;

    if (text && !strcmp(text, "always")) {
        chosen = SHA3PL_OFFLOAD_ALWAYS;
    } else if (text && !strcmp(text, "never")) {
        chosen = SHA3PL_OFFLOAD_NEVER;
    } else {
        understood = !text || !*text || !strcmp(text, "auto");
    }
    if (!atomic_compare_exchange_strong(&sha3pl_policy_chosen, &current, chosen)) {
        return current;
    }
    if (!understood) {
        int saved_errno = errno;

        (void)fprintf(stderr, "sha3pl: SHA3PL_OFFLOAD is not auto, always or never; using auto\n");
        errno = saved_errno;
    }
    return chosen;
}

// Returns 0 unless the text is all decimal digits, and their number fits.
static uint32_t parse_threshold(const char *text)
{
    char *end = NULL;
    unsigned long long number = strtoull(text, &end, 10);

    return isdigit((unsigned char)*text) && !*end && number <= UINT32_MAX ? (uint32_t)number : 0;
}

uint32_t sha3pl_policy_threshold_from_environment(void)
{
    const char *text = secure_getenv("SHA3PL_THRESHOLD");
    int saved_errno = errno;
    uint32_t given = text && *text ? parse_threshold(text) : POLICY_DEFAULT_THRESHOLD;
    uint32_t chosen = given ? given : POLICY_DEFAULT_THRESHOLD;
    uint32_t current = 0;

    if (!atomic_compare_exchange_strong(&sha3pl_policy_threshold, &current, chosen)) {
        chosen = current;
    } else if (!given) {
        (void)fprintf(stderr,
                      "sha3pl: SHA3PL_THRESHOLD is not a number of permutations from 1 to %" PRIu32
                      "; using %" PRIu32 "\n",
                      UINT32_MAX, chosen);
    }
    errno = saved_errno;
    return chosen;
}

bool sha3pl_policy_verbose(void)
{
    const char *text = secure_getenv("SHA3PL_VERBOSE");

    return text && !strcmp(text, "1");
}

int sha3pl_set_offload(enum sha3pl_offload offload)
{
    if ((unsigned)offload > SHA3PL_OFFLOAD_NEVER) {
        return -EINVAL;
    }
    atomic_store(&sha3pl_policy_chosen, offload);
    return 0;
}

int sha3pl_set_threshold(uint32_t permutations)
{
    if (!permutations) {
        return -EINVAL;
    }
    atomic_store(&sha3pl_policy_threshold, permutations);
    return 0;
}

uint32_t sha3pl_threshold(void)
{
    return policy_threshold();
}

uint64_t sha3pl_count(enum sha3pl_counter counter)
{
    return (unsigned)counter < POLICY_COUNTERS ? atomic_load(&sha3pl_counters[counter]) : 0;
}
