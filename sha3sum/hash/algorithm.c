// SPDX-License-Identifier: MIT
#include "algorithm.h"

#include <ctype.h>

const struct algorithm algorithms[ALGORITHM_COUNT] = {
    {224, "SHA3-224", SHA3PL_SHA3_224, 28, 28, "sha3-224-sha3pl", 28},
    {256, "SHA3-256", SHA3PL_SHA3_256, 32, 32, "sha3-256-sha3pl", 32},
    {384, "SHA3-384", SHA3PL_SHA3_384, 48, 48, "sha3-384-sha3pl", 48},
    {512, "SHA3-512", SHA3PL_SHA3_512, 64, 64, "sha3-512-sha3pl", 64},
    {128000, "SHAKE128", SHA3PL_SHAKE128, 168, 16, "shake128-sha3pl", 32},
    {256000, "SHAKE256", SHA3PL_SHAKE256, 136, 32, "shake256-sha3pl", 64},
};

const struct algorithm *algorithm_numbered(unsigned long number)
{
    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        if (algorithms[i].number == number) {
            return &algorithms[i];
        }
    }
    return NULL;
}

static bool is_spelling_of(const char *standard, const char *name, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (name[i] == '-' || name[i] == '_') {
            continue;
        }
        standard += *standard == '-';
        if (!*standard || *standard != toupper((unsigned char)name[i])) {
            return false;
        }
        standard++;
    }
    return !*standard;
}

const struct algorithm *algorithm_named(const char *name, size_t size)
{
    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        if (is_spelling_of(algorithms[i].name, name, size)) {
            return &algorithms[i];
        }
    }
    return NULL;
}

bool algorithm_is_extendable(const struct algorithm *algorithm)
{
    return algorithm->function == SHA3PL_SHAKE128 || algorithm->function == SHA3PL_SHAKE256;
}
