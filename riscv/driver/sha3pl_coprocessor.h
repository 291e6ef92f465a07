// SPDX-License-Identifier: MIT
// Keccak-f[1600] on sha3pl_coprocessor, for any GCC or Clang that targets RV32.
//
// Interrupts may come at any point. A handler, or a task switch, that also uses the co-processor
// must keep its state: sha3pl_keccak_store() on entry, and sha3pl_keccak_load() before it returns.
#ifndef SHA3PL_COPROCESSOR_H
#define SHA3PL_COPROCESSOR_H

#include <stdint.h>

// Each takes its operands as text. A lane and a half are written as registers, such as x24 and x1.
#define SHA3PL_LOAD_STATE(lane, low, high) ".insn r 0x4b, 4, 0, " lane ", " low ", " high "\n"
#define SHA3PL_STORE_STATE(to, lane, half) ".insn r 0x4b, 4, 1, " to ", " lane ", " half "\n"
#define SHA3PL_START_KECCAK ".insn r 0x4b, 4, 2, x0, x0, x0\n"

#define SHA3PL_FOR_EACH_LANE(text)                                                                 \
    ".irp lane, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24\n" text ".endr"

static inline void sha3pl_keccak_load(const uint64_t state[25])
{
    __asm__ volatile(
        SHA3PL_FOR_EACH_LANE("lw t0, 8 * \\lane(%0)\n"
                             "lw t1, 8 * \\lane + 4(%0)\n" SHA3PL_LOAD_STATE("x\\lane", "t0", "t1"))
        :
        : "r"(state)
        : "t0", "t1", "memory");
}

// NOLINTNEXTLINE(readability-non-const-parameter): the assembly writes it
static inline void sha3pl_keccak_store(uint64_t state[25])
{
    __asm__ volatile(
        SHA3PL_FOR_EACH_LANE(SHA3PL_STORE_STATE("t0", "x\\lane", "x0") SHA3PL_STORE_STATE(
            "t1", "x\\lane", "x1") "sw t0, 8 * \\lane(%0)\n"
                                   "sw t1, 8 * \\lane + 4(%0)\n")
        :
        : "r"(state)
        : "t0", "t1", "memory");
}

// The co-processor keeps nothing afterwards.
static inline void sha3pl_keccak_permute(uint64_t state[25])
{
    sha3pl_keccak_load(state);
    __asm__ volatile(SHA3PL_START_KECCAK);
    sha3pl_keccak_store(state);
    __asm__ volatile(SHA3PL_LOAD_STATE("x0", "x0", "x0"));
}

#endif
