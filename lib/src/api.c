// SPDX-License-Identifier: MIT
// The public hashing calls: they check their arguments, and dispatch.
#include <assert.h>
#include <errno.h>
#include <limits.h>

#include "dispatch.h"
#include "file.h"
#include "secret.h"
#include "sha3pl.h"

static bool is_function(enum sha3pl_function function)
{
    return function >= SHA3PL_SHA3_224 && function <= SHA3PL_SHAKE256;
}

// No object is larger than PTRDIFF_MAX, so a longer length is a negative one.
static bool is_buffer(const void *bytes, size_t len)
{
    return (bytes || !len) && len <= PTRDIFF_MAX;
}

static bool is_output(size_t digest_size, const void *out, size_t out_len)
{
    return is_buffer(out, out_len) && (!digest_size || out_len == digest_size);
}

static bool is_request(const struct sha3pl_request *request)
{
    return is_function(request->function) && is_buffer(request->in, request->in_len) &&
           is_output(sha3pl_shapes[request->function].digest_size, request->out, request->out_len);
}

static_assert(sizeof(struct sponge) <= sizeof(struct sha3pl_ctx), "a context holds a sponge");

// NULL unless the context holds a hash. A wiped one has no rate.
static struct sponge *live_sponge(struct sha3pl_ctx *ctx)
{
    struct sponge *sponge = (struct sponge *)ctx;
    bool live = sponge && sponge->rate && sponge->rate < sizeof(sponge->lanes) &&
                sponge->position < sponge->rate + (sponge->squeezing != 0);

    return live ? sponge : NULL;
}

size_t sha3pl_digest_size(enum sha3pl_function function)
{
    return is_function(function) ? sha3pl_shapes[function].digest_size : 0;
}

int sha3pl_hash(enum sha3pl_function function, const void *in, size_t in_len, void *out,
                size_t out_len)
{
    const struct sha3pl_request request = {function, in, in_len, out, out_len};

    if (!is_request(&request)) {
        return -EINVAL;
    }
    sha3pl_dispatch_requests(&request, 1);
    return 0;
}

int sha3pl_hash_batch(const struct sha3pl_request *requests, size_t count)
{
    if (!is_buffer(requests, count)) {
        return -EINVAL;
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_request(&requests[i])) {
            return -EINVAL;
        }
    }
    sha3pl_dispatch_requests(requests, count);
    return 0;
}

int sha3pl_init(struct sha3pl_ctx *ctx, enum sha3pl_function function)
{
    if (!ctx || !is_function(function)) {
        return -EINVAL;
    }
    sponge_init((struct sponge *)ctx, function);
    return 0;
}

int sha3pl_absorb(struct sha3pl_ctx *ctx, const void *in, size_t in_len)
{
    struct sponge *sponge = live_sponge(ctx);

    if (!sponge || sponge->squeezing || !is_buffer(in, in_len)) {
        return -EINVAL;
    }
    sha3pl_dispatch_moves(&(struct sponge_move){.sponge = sponge, .in = in, .in_len = in_len}, 1);
    return 0;
}

int sha3pl_absorb_file(struct sha3pl_ctx *ctx, int fd, uint64_t offset, uint64_t len)
{
    struct sponge *sponge = live_sponge(ctx);

    if (!sponge || sponge->squeezing || offset > INT64_MAX || len > INT64_MAX - offset) {
        return -EINVAL;
    }
    return sha3pl_file_absorb(sponge, fd, offset, len);
}

int sha3pl_absorb_last_bits(struct sha3pl_ctx *ctx, uint8_t bits, unsigned count)
{
    struct sponge *sponge = live_sponge(ctx);

    if (!sponge || sponge->squeezing || count >= CHAR_BIT || bits >> count) {
        return -EINVAL;
    }
    // The padding's first byte takes the bits, but it must stay clear of the padding's last bit.
    unsigned tail = bits | (unsigned)sponge->pad << count;

    if (tail >= 0x80) {
        sha3pl_dispatch_moves(
            &(struct sponge_move){.sponge = sponge, .in = &(uint8_t){tail}, .in_len = 1}, 1);
        tail >>= CHAR_BIT;
    }
    // The driver takes no first byte of zero, so a 1 cancels against one put in the state.
    if (!tail) {
        tail = 1;
        ((uint8_t *)sponge->lanes)[sponge->position] ^= 1;
    }
    sponge->pad = tail;
    sha3pl_dispatch_moves(&(struct sponge_move){.sponge = sponge, .squeeze = true}, 1);
    return 0;
}

static int give_output(struct sponge *sponge, void *out, size_t out_len)
{
    if (!sponge || !is_output(sponge->digest_size, out, out_len)) {
        return -EINVAL;
    }
    sha3pl_dispatch_moves(
        &(struct sponge_move){.sponge = sponge, .out = out, .out_len = out_len, .squeeze = true},
        1);
    return 0;
}

int sha3pl_squeeze(struct sha3pl_ctx *ctx, void *out, size_t out_len)
{
    struct sponge *sponge = live_sponge(ctx);

    return sponge && sponge->digest_size ? -EINVAL : give_output(sponge, out, out_len);
}

int sha3pl_final(struct sha3pl_ctx *ctx, void *out, size_t out_len)
{
    int result = give_output(live_sponge(ctx), out, out_len);

    if (result == 0) {
        secret_wipe(ctx, sizeof(*ctx));
    }
    return result;
}

void sha3pl_wipe(struct sha3pl_ctx *ctx)
{
    if (ctx) {
        secret_wipe(ctx, sizeof(*ctx));
    }
}
