// SPDX-License-Identifier: MIT
// Keccak-f[1600]. The loops have constant bounds, and unroll into straight code on registers.
#include "keccak.h"

// With so few registers, scheduling before they are allocated spills a sixth more.
#if defined(__arm__) && !defined(__clang__)
#pragma GCC optimize("no-schedule-insns")
#endif

#define ROUNDS 24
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

// Left to itself, the compiler regroups these and rotates in instructions of their own.
#ifdef __aarch64__
#define RETURN_IF_ONE_INSTRUCTION(name, a, b, by)                                                  \
    if (__builtin_constant_p(by)) {                                                                \
        uint64_t result;                                                                           \
        __asm__(name " %0, %1, %2, ror %3" : "=r"(result) : "r"(a), "r"(b), "i"(-(by) % 64));      \
        return result;                                                                             \
    }
#else
#define RETURN_IF_ONE_INSTRUCTION(name, a, b, by)
#endif

INLINE uint64_t xor_rotated(uint64_t a, uint64_t b, unsigned by)
{
    RETURN_IF_ONE_INSTRUCTION("eor", a, b, by)
    return a ^ rotate(b, by);
}

INLINE uint64_t clear_rotated(uint64_t a, uint64_t b, unsigned by)
{
    RETURN_IF_ONE_INSTRUCTION("bic", a, b, by)
    return a & ~rotate(b, by);
}

// The lane that pi moves to `lane`.
INLINE unsigned source(unsigned lane)
{
    unsigned x = lane % 5;
    unsigned y = lane / 5;

    return (x + 3 * y) % 5 + 5 * x;
}

// The rotation that a lane is still owed between rounds. On aarch64 the next logical instruction
// rotates its operand for nothing, so rho is never done by itself.
INLINE unsigned owed(unsigned lane)
{
#ifdef __aarch64__
    return rho[source(lane)];
#else
    (void)lane;
    return 0;
#endif
}

INLINE void keccak_round(uint64_t *out, const uint64_t *in, uint64_t constant)
{
    uint64_t parity[5];
    uint64_t effect[5];

    UNROLL for (unsigned x = 0; x < 5; x++)
    {
        parity[x] = in[x];
        UNROLL for (unsigned lane = x + 5; lane < KECCAK_LANES; lane += 5)
        {
            parity[x] = xor_rotated(parity[x], in[lane], owed(lane) - owed(x));
        }
        parity[x] = rotate(parity[x], owed(x));
    }
    UNROLL for (unsigned x = 0; x < 5; x++)
    {
        effect[x] = xor_rotated(parity[(x + 4) % 5], parity[(x + 1) % 5], 1);
    }
    UNROLL for (unsigned row = 0; row < KECCAK_LANES; row += 5)
    {
        uint64_t moved[5];

        UNROLL for (unsigned x = 0; x < 5; x++)
        {
            unsigned from = source(row + x);

            moved[x] = xor_rotated(effect[from % 5], in[from], owed(from));
            moved[x] = rotate(moved[x], rho[from] - owed(row + x));
        }
        UNROLL for (unsigned x = 0; x < 5; x++)
        {
            unsigned x1 = (x + 1) % 5;
            unsigned x2 = (x + 2) % 5;
            uint64_t mask = clear_rotated(moved[x2], moved[x1], owed(row + x1) - owed(row + x2));

            out[row + x] = xor_rotated(moved[x], mask, owed(row + x2) - owed(row + x));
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
        even[lane] = rotate(lanes[lane], -owed(lane));
    }
    for (unsigned round = 0; round < ROUNDS; round += 2) {
        keccak_round(odd, even, round_constants[round]);
        keccak_round(even, odd, round_constants[round + 1]);
    }
    UNROLL for (unsigned lane = 0; lane < KECCAK_LANES; lane++)
    {
        lanes[lane] = rotate(even[lane], owed(lane));
    }
}
