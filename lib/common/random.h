// SPDX-License-Identifier: MIT
#ifndef SHA3PL_RANDOM_H
#define SHA3PL_RANDOM_H

#include <stddef.h>
#include <stdint.h>

// Fills `bytes` from getrandom(2). Gives 0 or an errno, negated, and leaves errno as it was.
int sha3pl_draw(uint8_t *bytes, size_t len);

#endif
