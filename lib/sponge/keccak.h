// SPDX-License-Identifier: MIT
// Keccak-f[1600] in software. Its time does not depend on the state.
#ifndef SHA3PL_KECCAK_H
#define SHA3PL_KECCAK_H

#include <stdint.h>

#define KECCAK_LANES 25

// Which of keccak_aarch64.c and keccak.c has the function. The first is of use only if optimised.
#if defined(__aarch64__) && defined(__OPTIMIZE__) && !defined(SHA3PL_PORTABLE_KECCAK)
#define KECCAK_AARCH64
#endif

void sha3pl_keccak(uint64_t lanes[KECCAK_LANES]);

#endif
