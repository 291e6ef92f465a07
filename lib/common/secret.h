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

// Wipes the stack that the caller's callees used. The permutation may leave parts of the state
// there, and as it can be run backwards, they could give a key away.
void sha3pl_wipe_stack(void);

// Tells Valgrind, in the test for branches on secrets, that a comparison's result is no secret. The
// plugin guesses a secret input only when it is certain of it, so such a guess always matches.
#ifdef SHA3PL_UNDER_VALGRIND
#include <valgrind/memcheck.h>
#define SECRET_PUBLISH(value) VALGRIND_MAKE_MEM_DEFINED(&(value), sizeof(value))
#else
#define SECRET_PUBLISH(value) (void)0
#endif

#define SECRET_CHUNK 16

// Compares in a time that depends on the length alone. The length must be at least SECRET_CHUNK.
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

    // If the compiler saw that only zero matters here, it could leave the loop at the first
    // difference.
    __asm__("" : "+r"(folded));
    bool equal = folded == 0;

    SECRET_PUBLISH(equal);
    return equal;
}

#endif
