// SPDX-License-Identifier: MIT
// Does checked work on the accelerator or in software, whichever the policy says.
#ifndef SHA3PL_DISPATCH_H
#define SHA3PL_DISPATCH_H

#include "sponge.h"

// The most sponges that move together: liboqs's four.
#define DISPATCH_MAX_MOVES 4

static inline bool dispatch_overlap(const void *a, size_t a_len, const void *b, size_t b_len)
{
    return (uintptr_t)a - (uintptr_t)b < b_len || (uintptr_t)b - (uintptr_t)a < a_len;
}

// As sha3pl_hash_batch.
void sha3pl_dispatch_requests(const struct sha3pl_request *requests, size_t count);

// The moves have the same lengths, and their sponges the same rate and position. No output may
// overlap an input.
void sha3pl_dispatch_moves(const struct sponge_move *moves, size_t count);

#endif
