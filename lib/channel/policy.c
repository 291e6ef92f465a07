// SPDX-License-Identifier: MIT
#include "policy.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Atomic uint64_t sha3pl_counters[POLICY_COUNTERS];

atomic_int sha3pl_policy_chosen = POLICY_UNDECIDED;

// secure_getenv, because a setuid program's environment is its caller's.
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

uint64_t sha3pl_count(enum sha3pl_counter counter)
{
    return (unsigned)counter < POLICY_COUNTERS ? atomic_load(&sha3pl_counters[counter]) : 0;
}
