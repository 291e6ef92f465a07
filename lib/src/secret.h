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

// Takes a time that depends on the length alone.
static inline bool secret_equal(const uint8_t *a, const uint8_t *b, size_t len)
{
    uint64_t difference = 0;
    size_t i = 0;

    for (; i + sizeof(uint64_t) <= len; i += sizeof(uint64_t)) {
        uint64_t word_a;
        uint64_t word_b;

        memcpy(&word_a, a + i, sizeof(word_a));
        memcpy(&word_b, b + i, sizeof(word_b));
        difference |= word_a ^ word_b;
        // Keeps the compiler from leaving the loop at the first difference.
        __asm__("" : "+r"(difference));
    }
    for (; i < len; i++) {
        difference |= a[i] ^ b[i];
        __asm__("" : "+r"(difference));
    }
    return difference == 0;
}

#endif
