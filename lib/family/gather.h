// SPDX-License-Identifier: MIT
// A job takes one piece of input, but HMAC and SP 800-185 build a message from many short ones.
// They are copied together here, so that one trip to the accelerator carries them all.
#ifndef SHA3PL_GATHER_H
#define SHA3PL_GATHER_H

#include "sponge/sponge.h"

// Copying this much costs far less than a trip.
#define GATHER_BYTES 4096

struct gather {
    struct sponge *sponge;
    size_t len;
    uint8_t bytes[GATHER_BYTES];
};

static inline void gather_begin(struct gather *gather, struct sponge *sponge)
{
    gather->sponge = sponge;
    gather->len = 0;
}

// On return the piece has been copied or absorbed, so an output may overlap it.
void sha3pl_gather_add(struct gather *gather, const void *in, size_t len);

// Adds zeros up to the end of a block.
void sha3pl_gather_fill_block(struct gather *gather);

// One of these two comes last. They absorb what is left, and wipe it and the stack. The first
// gives the sponge's status.
int sha3pl_gather_end(struct gather *gather);
void sha3pl_gather_squeeze(struct gather *gather, void *out, size_t out_len);

#endif
