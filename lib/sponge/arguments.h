// SPDX-License-Identifier: MIT
// The checks that the public calls make of their arguments.
#ifndef SHA3PL_ARGUMENTS_H
#define SHA3PL_ARGUMENTS_H

#include <assert.h>

#include "sponge.h"

// No object is larger than PTRDIFF_MAX, so a longer length must be a negative number passed by
// mistake.
static inline bool is_buffer(const void *bytes, size_t len)
{
    return (bytes || !len) && len <= PTRDIFF_MAX;
}

// For a buffer that must have one length.
static inline int check_length(const void *bytes, size_t len, size_t wanted)
{
    if (!bytes) {
        return -EINVAL;
    }
    return len == wanted ? 0 : -EMSGSIZE;
}

static inline bool is_array(const void *items, size_t count, size_t item_size)
{
    return (items || !count) && count <= PTRDIFF_MAX / item_size;
}

static inline bool is_output(size_t digest_size, const void *out, size_t out_len)
{
    return is_buffer(out, out_len) && (!digest_size || out_len == digest_size);
}

static_assert(sizeof(struct sponge) <= sizeof(struct sha3pl_ctx), "a context holds a sponge");

// Every kind of context starts with a sponge. Gives that, or NULL unless a hash is under way in it:
// a context that has been wiped has a rate of 0.
static inline struct sponge *live_sponge(void *ctx)
{
    struct sponge *sponge = ctx;
    bool live = sponge && sponge->rate && sponge->rate < sizeof(sponge->lanes) &&
                sponge->position < sponge->rate + (sponge->squeezing != 0);

    return live ? sponge : NULL;
}

// As live_sponge, for a hash whose message has not ended.
static inline struct sponge *absorbing_sponge(void *ctx)
{
    struct sponge *sponge = live_sponge(ctx);

    return sponge && !sponge->squeezing ? sponge : NULL;
}

#endif
