// SPDX-License-Identifier: MIT
#ifndef SHA3PL_KECCAK_H
#define SHA3PL_KECCAK_H

#include <stdint.h>

#define KECCAK_LANES 25

void sha3pl_keccak(uint64_t lanes[KECCAK_LANES]);

#endif
