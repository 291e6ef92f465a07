// SPDX-License-Identifier: MIT
// What the functions of NIST SP 800-185 have in common: each is a cSHAKE of an encoded message.
#ifndef SHA3PL_DERIVED_H
#define SHA3PL_DERIVED_H

#include "gather.h"

// An enum sha3pl_derived is the number of its family's first member, with these bits added.
#define DERIVED_256 1
#define DERIVED_XOF 2

static inline bool derived_is(unsigned function, enum sha3pl_derived first)
{
    return (function & ~(DERIVED_256 | DERIVED_XOF)) == first;
}

static inline enum sha3pl_function derived_shake(unsigned function)
{
    return function & DERIVED_256 ? SHA3PL_SHAKE256 : SHA3PL_SHAKE128;
}

// Whether the output depends on its length, and so must be taken whole.
static inline bool derived_binds_length(const struct sponge *sponge)
{
    return sponge->derived && !(sponge->derived & DERIVED_XOF);
}

// The standard's left_encode and right_encode.
void sha3pl_derived_left_encode(struct gather *gather, uint64_t number);
void sha3pl_derived_right_encode(struct gather *gather, uint64_t number);

// Starts a sponge, and a gather for it, as the cSHAKE with this name and customization.
void sha3pl_derived_begin(struct gather *gather, struct sponge *sponge,
                          enum sha3pl_derived function, const void *name, size_t name_len,
                          const void *custom, size_t custom_len);

// As sha3pl_gather_squeeze, after the output's length if the function ends its message with that.
void sha3pl_derived_squeeze(struct gather *gather, void *out, size_t out_len);

// The same, for a sponge with nothing gathered.
void sha3pl_derived_output(struct sponge *sponge, void *out, size_t out_len);

#endif
