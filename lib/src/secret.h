// SPDX-License-Identifier: MIT
// Handling of bytes that may be secret.
#ifndef SHA3PL_SECRET_H
#define SHA3PL_SECRET_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// explicit_bzero, but inlined when the length is a constant.
static inline void secret_wipe(void *bytes, size_t len)
{
    memset(bytes, 0, len);
    __asm__ volatile("" : : "r"(bytes) : "memory");
}

// Takes a time that depends on the length alone, which is at least a word.
static inline bool secret_equal(const uint8_t *a, const uint8_t *b, size_t len)
{
    uintptr_t difference = 0;

    // The last word may overlap the one before it.
    for (size_t at = len; at;) {
        uintptr_t word_a;
        uintptr_t word_b;

        at = at > sizeof(word_a) ? at - sizeof(word_a) : 0;
        memcpy(&word_a, a + at, sizeof(word_a));
        memcpy(&word_b, b + at, sizeof(word_b));
        difference |= word_a ^ word_b;
        // Keeps the compiler from leaving the loop at the first difference.
        __asm__("" : "+r"(difference));
    }
    return difference == 0;
}

#endif
