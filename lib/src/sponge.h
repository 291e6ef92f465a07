// SPDX-License-Identifier: MIT
// The software sponge. Its state has the hardware's format, so work moves between them anywhere.
#ifndef SHA3PL_SPONGE_H
#define SHA3PL_SPONGE_H

#include <stdbool.h>
#include <string.h>

#include "sha3pl.h"

struct sponge_shape {
    uint8_t rate;
    uint8_t pad;
    uint8_t digest_size; // 0 for SHAKE
};

extern const struct sponge_shape sha3pl_shapes[SHA3PL_SHAKE256 + 1];

// What to do to a sponge next: absorb, and then, if `squeeze`, pad if need be and squeeze.
struct sponge_move {
    struct sha3pl_ctx *ctx;
    const uint8_t *in;
    size_t in_len;
    uint8_t *out;
    size_t out_len;
    bool squeeze;
};

static inline void sponge_init(struct sha3pl_ctx *ctx, enum sha3pl_function function)
{
    const struct sponge_shape *shape = &sha3pl_shapes[function];

    memset(ctx, 0, sizeof(*ctx));
    ctx->rate = shape->rate;
    ctx->pad = shape->pad;
    ctx->digest_size = shape->digest_size;
}

static inline size_t sponge_request_permutations(const struct sha3pl_request *request)
{
    size_t rate = sha3pl_shapes[request->function].rate;

    return request->in_len / rate + 1 + (request->out_len ? (request->out_len - 1) / rate : 0);
}

static inline size_t sponge_move_permutations(const struct sponge_move *move)
{
    const struct sha3pl_ctx *ctx = move->ctx;
    size_t count = 0;
    size_t position = ctx->position;

    if (!ctx->squeezing) {
        count = (position + move->in_len) / ctx->rate + move->squeeze;
        position = 0;
    }
    return count + (move->out_len ? (position + move->out_len - 1) / ctx->rate : 0);
}

// Neither of these counts its permutations.
void sha3pl_sponge_move(const struct sponge_move *move);
void sha3pl_sponge_hash(const struct sha3pl_request *request);

#endif
