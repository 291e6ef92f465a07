// SPDX-License-Identifier: MIT
#include "random.h"

#include <string.h>

#define FIRST_STATE 0x736861337061ULL

static _Thread_local uint64_t state = FIRST_STATE;

void random_restart(uint64_t seed)
{
    // Odd, because 0 would never change.
    state = FIRST_STATE * (2 * seed + 1);
}

// Marsaglia's xorshift64.
static uint64_t next_word(void)
{
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state;
}

void random_fill(uint8_t *bytes, size_t size)
{
    uint64_t word = 0;

    for (; size >= sizeof(word); bytes += sizeof(word), size -= sizeof(word)) {
        word = next_word();
        memcpy(bytes, &word, sizeof(word));
    }
    if (size > 0) {
        word = next_word();
        memcpy(bytes, &word, size);
    }
}
