// SPDX-License-Identifier: MIT
// Keccak-f[1600] for AArch64, in 102 instructions a round: 76 XORs, 25 AND-NOTs and one load.
//
// A logical instruction can rotate its second operand at no cost. So no lane is ever rotated by
// itself: the compiler keeps a note of the rotation that each value is still owed, and the next
// instruction that reads it lines it up with the other operand. The notes differ in every round, so
// all 24 are unrolled, into 10 KB.
//
// The state takes 25 of the registers throughout. The steps are ordered to need only four more,
// and so that a core that issues two instructions at once, in order, seldom waits for a result.
#include "keccak_tables.h"

#ifdef KECCAK_AARCH64

// GCC would otherwise reorder the instructions, and then run out of registers.
#ifndef __clang__
#pragma GCC optimize("no-schedule-insns", "no-schedule-insns2")
#endif

// The lane's value is `bits`, rotated left by `owed`.
struct lane {
    uint64_t bits;
    unsigned owed;
};

// Written in C, the operations would be regrouped, with rotations in instructions of their own.
// The C after each use is for a compiler that has not unrolled the loops, and so lacks the notes.
#define RETURN_IF_ONE_INSTRUCTION(name, a, b)                                                      \
    if (__builtin_constant_p((a).owed - (b).owed)) {                                               \
        __asm__ volatile(name " %0, %1, %2, ror %3"                                                \
                         : "=r"((a).bits)                                                          \
                         : "r"((a).bits), "r"((b).bits), "i"(((a).owed - (b).owed) % 64));         \
        return a;                                                                                  \
    }

// In both of these, `b` is needed a cycle sooner than `a`, so pass the newer value as `a`.

INLINE struct lane add(struct lane a, struct lane b)
{
    RETURN_IF_ONE_INSTRUCTION("eor", a, b)
    return (struct lane){a.bits ^ rotate(b.bits, b.owed - a.owed), a.owed};
}

INLINE struct lane and_not(struct lane a, struct lane b)
{
    RETURN_IF_ONE_INSTRUCTION("bic", a, b)
    return (struct lane){a.bits & ~rotate(b.bits, b.owed - a.owed), a.owed};
}

INLINE struct lane rotated(struct lane lane, unsigned by)
{
    return (struct lane){lane.bits, lane.owed + by};
}

// One load from beside the code. A table would need a register for its address.
INLINE struct lane constant(uint64_t value)
{
    if (__builtin_constant_p(value)) {
        __asm__ volatile("ldr %0, =%1" : "=r"(value) : "i"(value));
    }
    return (struct lane){value, 0};
}

// Sums the columns whose bits are set in `columns`, side by side.
INLINE void sum_columns(struct lane *parity, const struct lane *state, unsigned columns)
{
    UNROLL for (unsigned lane = 5; lane < KECCAK_LANES; lane++)
    {
        unsigned x = lane % 5;

        if (columns >> x & 1) {
            parity[x] = add(lane < 10 ? state[x] : parity[x], state[lane]);
        }
    }
}

INLINE struct lane effect_on(const struct lane *parity, unsigned x)
{
    return add(parity[(x + 4) % 5], rotated(parity[(x + 1) % 5], 1));
}

INLINE void add_to_column(struct lane *state, unsigned x, struct lane effect)
{
    UNROLL for (unsigned lane = x; lane < KECCAK_LANES; lane += 5)
    {
        state[lane] = add(effect, state[lane]);
    }
}

// Columns 0 and 4 are finished early, to free a register for each of the last two parities.
INLINE void theta(struct lane *state)
{
    struct lane parity[5];
    struct lane effect[5];

    sum_columns(parity, state, 1 << 0 | 1 << 1 | 1 << 4);
    add_to_column(state, 0, effect_on(parity, 0));
    sum_columns(parity, state, 1 << 3);
    effect[2] = effect_on(parity, 2);
    effect[4] = effect_on(parity, 4);
    add_to_column(state, 4, effect[4]);
    sum_columns(parity, state, 1 << 2);
    effect[1] = effect_on(parity, 1);
    effect[3] = effect_on(parity, 3);
    add_to_column(state, 2, effect[2]);
    add_to_column(state, 1, effect[1]);
    add_to_column(state, 3, effect[3]);
}

// Lane 2 is finished early, to free a register for the last mask.
INLINE void chi(struct lane *out, const struct lane *in)
{
    struct lane mask[5];

    mask[0] = and_not(in[2], in[1]);
    mask[1] = and_not(in[3], in[2]);
    mask[2] = and_not(in[4], in[3]);
    mask[4] = and_not(in[1], in[0]);
    out[2] = add(mask[2], in[2]);
    mask[3] = and_not(in[0], in[4]);
    out[1] = add(mask[1], in[1]);
    out[0] = add(mask[0], in[0]);
    out[4] = add(mask[4], in[4]);
    out[3] = add(mask[3], in[3]);
}

INLINE void keccak_round(struct lane *state, uint64_t round_constant)
{
    struct lane moved[KECCAK_LANES];

    theta(state);
    // Rho and pi take no instruction.
    UNROLL for (unsigned lane = 0; lane < KECCAK_LANES; lane++)
    {
        moved[lane] = rotated(state[source(lane)], rho[source(lane)]);
    }
    UNROLL for (unsigned row = 0; row < KECCAK_LANES; row += 5)
    {
        chi(&state[row], &moved[row]);
    }
    state[0] = add(constant(round_constant), state[0]);
}

INLINE void four_rounds(struct lane *state, unsigned first)
{
    UNROLL for (unsigned round = 0; round < 4; round++)
    {
        keccak_round(state, round_constants[first + round]);
    }
}

void sha3pl_keccak(uint64_t lanes[KECCAK_LANES])
{
    struct lane state[KECCAK_LANES];

    UNROLL for (unsigned lane = 0; lane < KECCAK_LANES; lane++)
    {
        state[lane] = (struct lane){lanes[lane], 0};
    }
    // Clang would not unroll a loop of all 24.
    four_rounds(state, 0);
    four_rounds(state, 4);
    four_rounds(state, 8);
    four_rounds(state, 12);
    four_rounds(state, 16);
    four_rounds(state, 20);
    UNROLL for (unsigned lane = 0; lane < KECCAK_LANES; lane++)
    {
        lanes[lane] = rotate(state[lane].bits, state[lane].owed);
    }
}

#endif
