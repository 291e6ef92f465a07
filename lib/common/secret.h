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

// Wipes the stack below the caller. The permutation spills lanes there, and as it is invertible,
// they could give a key away.
void sha3pl_wipe_stack(void);

// Whether a guess matches is public: when guessing secrets is allowed, it always does.
#ifdef SHA3PL_UNDER_VALGRIND
#include <valgrind/memcheck.h>
#define SECRET_PUBLISH(value) VALGRIND_MAKE_MEM_DEFINED(&(value), sizeof(value))
#else
#define SECRET_PUBLISH(value) (void)0
#endif

#define SECRET_CHUNK 16

// Takes a time that depends on the length alone, which is at least SECRET_CHUNK.
static inline bool secret_equal(const uint8_t *a, const uint8_t *b, size_t len)
{
    typedef uint64_t chunk __attribute__((vector_size(SECRET_CHUNK), aligned(1), may_alias));
    size_t last = len - SECRET_CHUNK;
    // The last chunk may overlap the one before it.
    chunk difference = *(const chunk *)(a + last) ^ *(const chunk *)(b + last);

    for (size_t at = 0; at < last; at += SECRET_CHUNK) {
        difference |= *(const chunk *)(a + at) ^ *(const chunk *)(b + at);
    }
    uint64_t folded = difference[0] | difference[1];

    // Hides that only zero matters, so the compiler cannot leave the loop at a difference.
    __asm__("" : "+r"(folded));
    bool equal = folded == 0;

    SECRET_PUBLISH(equal);
    return equal;
}

#endif
