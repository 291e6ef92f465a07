// SPDX-License-Identifier: MIT
#include "sponge.h"

#include "keccak.h"
#include "secret.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "libsha3pl keeps the state as little-endian lanes"
#endif

const struct sponge_shape sha3pl_shapes[SHA3PL_SHAKE256 + 1] = {
    [SHA3PL_SHA3_224] = {144, 0x06, 28}, [SHA3PL_SHA3_256] = {136, 0x06, 32},
    [SHA3PL_SHA3_384] = {104, 0x06, 48}, [SHA3PL_SHA3_512] = {72, 0x06, 64},
    [SHA3PL_SHAKE128] = {168, 0x1f, 0},  [SHA3PL_SHAKE256] = {136, 0x1f, 0},
};

static inline void xor_bytes(uint8_t *to, const uint8_t *from, size_t len)
{
    size_t i = 0;

    for (; i + sizeof(uint64_t) <= len; i += sizeof(uint64_t)) {
        uint64_t word;
        uint64_t other;

        memcpy(&word, to + i, sizeof(word));
        memcpy(&other, from + i, sizeof(other));
        word ^= other;
        memcpy(to + i, &word, sizeof(word));
    }
    for (; i < len; i++) {
        to[i] ^= from[i];
    }
}

static inline void permute(struct sha3pl_ctx *ctx)
{
    sha3pl_keccak(ctx->lanes);
    ctx->position = 0;
    ctx->permuted = 1;
}

// How much of `len` fits in the current block.
static inline size_t within_block(const struct sha3pl_ctx *ctx, size_t len)
{
    size_t room = (size_t)ctx->rate - ctx->position;

    return len < room ? len : room;
}

static inline void absorb(struct sha3pl_ctx *ctx, const uint8_t *in, size_t len)
{
    while (len) {
        size_t piece = within_block(ctx, len);

        xor_bytes((uint8_t *)ctx->lanes + ctx->position, in, piece);
        ctx->position += piece;
        in += piece;
        len -= piece;
        if (ctx->position == ctx->rate) {
            permute(ctx);
        }
    }
}

static inline void squeeze(struct sha3pl_ctx *ctx, uint8_t *out, size_t len)
{
    uint8_t *state = (uint8_t *)ctx->lanes;

    if (!ctx->squeezing) {
        state[ctx->position] ^= ctx->pad;
        state[ctx->rate - 1] ^= 0x80;
        permute(ctx);
        ctx->squeezing = 1;
    }
    while (len) {
        if (ctx->position == ctx->rate) {
            permute(ctx);
        }
        size_t piece = within_block(ctx, len);

        memcpy(out, state + ctx->position, piece);
        ctx->position += piece;
        out += piece;
        len -= piece;
    }
}

void sha3pl_sponge_move(const struct sponge_move *move)
{
    absorb(move->ctx, move->in, move->in_len);
    if (move->squeeze) {
        squeeze(move->ctx, move->out, move->out_len);
    }
}

void sha3pl_sponge_hash(const struct sha3pl_request *request)
{
    struct sha3pl_ctx ctx;

    sponge_init(&ctx, request->function);
    absorb(&ctx, request->in, request->in_len);
    squeeze(&ctx, request->out, request->out_len);
    secret_wipe(ctx.lanes, sizeof(ctx.lanes));
}
