// SPDX-License-Identifier: MIT
// What the two versions of the permutation share: FIPS 202's constants. Lane (x, y) is x + 5 * y.
#ifndef SHA3PL_KECCAK_TABLES_H
#define SHA3PL_KECCAK_TABLES_H

#include "keccak.h"

#define ROUNDS 24

// Every loop has constant bounds. Unrolled and inlined, they leave straight code on registers.
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 25")

static const uint64_t round_constants[ROUNDS] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
    0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
    0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
    0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
    0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

static const uint8_t rho[KECCAK_LANES] = {
    0, 1, 62, 28, 27, 36, 44, 6, 55, 20, 3, 10, 43, 25, 39, 41, 45, 15, 21, 8, 18, 2, 61, 56, 14,
};

INLINE uint64_t rotate(uint64_t lane, unsigned by)
{
    return lane << (by % 64) | lane >> (-by % 64);
}

// The lane that pi moves to `lane`.
INLINE unsigned source(unsigned lane)
{
    unsigned x = lane % 5;
    unsigned y = lane / 5;

    return (x + 3 * y) % 5 + 5 * x;
}

#endif
