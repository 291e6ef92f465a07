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

// Each is 0 or 1 once it is decided.
static atomic_int required = POLICY_UNDECIDED;
static atomic_int hashing_only = POLICY_UNDECIDED;

static bool was_verbose_at_load;

// Variables are read with secure_getenv, because whoever starts a setuid program sets them.

static void warn(const char *message)
{
    int saved_errno = errno;

    (void)fprintf(stderr, "sha3pl: %s\n", message);
    errno = saved_errno;
}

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
        warn("SHA3PL_OFFLOAD is not auto, always or never; using auto");
    } else if (chosen == SHA3PL_OFFLOAD_NEVER && sha3pl_hardware_required()) {
        warn("hardware is required, but SHA3PL_OFFLOAD=never overrides that; using software");
    } else if (chosen == SHA3PL_OFFLOAD_NEVER && sha3pl_policy_verbose()) {
        warn("all work goes to software, because SHA3PL_OFFLOAD is never");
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

    return was_verbose_at_load || (text && !strcmp(text, "1"));
}

// Reads a variable that has two words, unless `*choice` has been decided meanwhile. Any other word
// gets the warning, and counts as `otherwise`.
static int decide(atomic_int *choice, const char *name, const char *off, const char *on,
                  bool otherwise, const char *warning)
{
    const char *text = secure_getenv(name);
    bool is_on = text && !strcmp(text, on);
    bool understood = is_on || !text || !*text || !strcmp(text, off);
    int chosen = understood ? is_on : otherwise;
    int current = POLICY_UNDECIDED;

    if (!atomic_compare_exchange_strong(choice, &current, chosen)) {
        return current;
    }
    if (!understood) {
        warn(warning);
    }
    return chosen;
}

// Whoever misspells the value meant to require hardware, and must not fall back in silence.
int sha3pl_hardware_required(void)
{
    int chosen = atomic_load_explicit(&required, memory_order_relaxed);

    return chosen != POLICY_UNDECIDED ? chosen
                                      : decide(&required, "SHA3PL_REQUIRE_HARDWARE", "0", "1", true,
                                               "SHA3PL_REQUIRE_HARDWARE is not 0 or 1; using 1");
}

int sha3pl_require_hardware(int is_required)
{
    required = is_required != 0;
    return 0;
}

int sha3pl_whole_operations(void)
{
    int chosen = atomic_load_explicit(&hashing_only, memory_order_relaxed);

    if (chosen == POLICY_UNDECIDED) {
        chosen = decide(&hashing_only, "SHA3PL_PQ", "auto", "hashing", false,
                        "SHA3PL_PQ is not auto or hashing; using auto");
    }
    return !chosen && sha3pl_policy() != SHA3PL_OFFLOAD_NEVER;
}

// These two variables matter only when something fails. By then a daemon may have cleared its
// environment, as nginx does for its workers.
__attribute__((constructor)) static void remember_environment(void)
{
    was_verbose_at_load = sha3pl_policy_verbose();
    if (secure_getenv("SHA3PL_REQUIRE_HARDWARE")) {
        sha3pl_hardware_required();
    }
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
