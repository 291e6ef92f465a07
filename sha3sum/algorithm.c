// SPDX-License-Identifier: MIT
#include "algorithm.h"

#include <string.h>

// The selectors and default lengths are those of Perl's sha3sum.
static const struct algorithm algorithms[] = {
    {"224", "SHA3-224", SHA3PL_SHA3_224, 28, "sha3-224-sha3pl", 28},
    {"256", "SHA3-256", SHA3PL_SHA3_256, 32, "sha3-256-sha3pl", 32},
    {"384", "SHA3-384", SHA3PL_SHA3_384, 48, "sha3-384-sha3pl", 48},
    {"512", "SHA3-512", SHA3PL_SHA3_512, 64, "sha3-512-sha3pl", 64},
    {"128000", "SHAKE128", SHA3PL_SHAKE128, 168, "shake128-sha3pl", 32},
    {"256000", "SHAKE256", SHA3PL_SHAKE256, 136, "shake256-sha3pl", 64},
};

const struct algorithm *algorithm_default(void)
{
    return &algorithms[0];
}

const struct algorithm *algorithm_find(const char *selector)
{
    for (size_t i = 0; i < sizeof(algorithms) / sizeof(algorithms[0]); i++) {
        if (strcmp(algorithms[i].selector, selector) == 0) {
            return &algorithms[i];
        }
    }
    return NULL;
}

bool algorithm_is_extendable(const struct algorithm *algorithm)
{
    return sha3pl_digest_size(algorithm->function) == 0;
}
