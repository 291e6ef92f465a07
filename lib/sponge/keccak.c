// SPDX-License-Identifier: MIT
// Keccak-f[1600] for any CPU.
#include "keccak_tables.h"

#ifndef KECCAK_AARCH64

// 32-bit Arm has few registers. If GCC orders the instructions before it has given those out, a
// sixth more values have to wait on the stack.
#if defined(__arm__) && !defined(__clang__)
#pragma GCC optimize("no-schedule-insns")
#endif

INLINE void keccak_round(uint64_t *out, const uint64_t *in, uint64_t constant)
{
    uint64_t parity[5];
    uint64_t effect[5];

    // Theta, as far as what it does to each column.
    UNROLL for (unsigned x = 0; x < 5; x++)
    {
        parity[x] = in[x] ^ in[x + 5] ^ in[x + 10] ^ in[x + 15] ^ in[x + 20];
    }
    UNROLL for (unsigned x = 0; x < 5; x++)
    {
        effect[x] = parity[(x + 4) % 5] ^ rotate(parity[(x + 1) % 5], 1);
    }
    // The rest of theta, then rho, pi and chi, a row of the result at a time.
    UNROLL for (unsigned row = 0; row < KECCAK_LANES; row += 5)
    {
        uint64_t moved[5];

        UNROLL for (unsigned x = 0; x < 5; x++)
        {
            unsigned from = source(row + x);

            moved[x] = rotate(effect[from % 5] ^ in[from], rho[from]);
        }
        UNROLL for (unsigned x = 0; x < 5; x++)
        {
            out[row + x] = moved[x] ^ (moved[(x + 2) % 5] & ~moved[(x + 1) % 5]);
        }
    }
    out[0] ^= constant;
}

void sha3pl_keccak(uint64_t lanes[KECCAK_LANES])
{
    uint64_t even[KECCAK_LANES];
    uint64_t odd[KECCAK_LANES];

    UNROLL for (unsigned lane = 0; lane < KECCAK_LANES; lane++)
    {
        even[lane] = lanes[lane];
    }
    for (unsigned round = 0; round < ROUNDS; round += 2) {
        keccak_round(odd, even, round_constants[round]);
        keccak_round(even, odd, round_constants[round + 1]);
    }
    UNROLL for (unsigned lane = 0; lane < KECCAK_LANES; lane++)
    {
        lanes[lane] = even[lane];
    }
}

#endif
