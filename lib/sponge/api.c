// SPDX-License-Identifier: MIT
// The public hashing calls: they check their arguments, and dispatch.
#include <errno.h>
#include <limits.h>

#include "arguments.h"
#include "common/secret.h"
#include "dispatch.h"
#include "family/derived.h"
#include "file.h"
#include "sha3pl.h"

static bool is_function(enum sha3pl_function function)
{
    return function >= SHA3PL_SHA3_224 && function <= SHA3PL_KECCAK_256;
}

static bool is_request(const struct sha3pl_request *request)
{
    return is_function(request->function) && is_buffer(request->in, request->in_len) &&
           is_output(sha3pl_shapes[request->function].digest_size, request->out, request->out_len);
}

// NULL unless the context's message is a plain string that has not ended.
static struct sponge *string_sponge(struct sha3pl_ctx *ctx)
{
    struct sponge *sponge = absorbing_sponge(ctx);

    return sponge && (!sponge->derived || derived_is(sponge->derived, SHA3PL_KMAC128)) ? sponge
                                                                                       : NULL;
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
    sha3pl_dispatch_request(&request, sponge_request_permutations(&request));
    return 0;
}

int sha3pl_hash_batch(const struct sha3pl_request *requests, size_t count)
{
    if (!is_array(requests, count, sizeof(*requests))) {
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
    struct sponge *sponge = string_sponge(ctx);

    if (!sponge || !is_buffer(in, in_len)) {
        return -EINVAL;
    }
    dispatch_absorb(sponge, in, in_len);
    if (sponge->derived) {
        sha3pl_wipe_stack();
    }
    return 0;
}

int sha3pl_absorb_file(struct sha3pl_ctx *ctx, int fd, uint64_t offset, uint64_t len)
{
    struct sponge *sponge = string_sponge(ctx);

    if (!sponge || offset > INT64_MAX || len > INT64_MAX - offset) {
        return -EINVAL;
    }
    return sha3pl_file_absorb(sponge, fd, offset, len);
}

int sha3pl_absorb_last_bits(struct sha3pl_ctx *ctx, uint8_t bits, unsigned count)
{
    struct sponge *sponge = absorbing_sponge(ctx);

    if (!sponge || sponge->derived || count >= CHAR_BIT || bits >> count) {
        return -EINVAL;
    }
    // The padding's first byte takes the bits, but it must stay clear of the padding's last bit.
    unsigned tail = bits | (unsigned)sponge->pad << count;

    if (tail >= 0x80) {
        dispatch_absorb(sponge, &(uint8_t){tail}, 1);
        tail >>= CHAR_BIT;
    }
    // The driver takes no first byte of zero, so a 1 cancels against one put in the state.
    if (!tail) {
        tail = 1;
        ((uint8_t *)sponge->lanes)[sponge->position] ^= 1;
    }
    sponge->pad = tail;
    dispatch_squeeze(sponge, NULL, 0);
    return 0;
}

static inline int give_output(struct sponge *sponge, void *out, size_t out_len)
{
    if (!sponge || !is_output(sponge->digest_size, out, out_len)) {
        return -EINVAL;
    }
    if (sponge->derived) {
        sha3pl_derived_output(sponge, out, out_len);
    } else {
        dispatch_squeeze(sponge, out, out_len);
    }
    return 0;
}

int sha3pl_squeeze(struct sha3pl_ctx *ctx, void *out, size_t out_len)
{
    struct sponge *sponge = live_sponge(ctx);

    if (sponge && (sponge->digest_size || derived_binds_length(sponge))) {
        return -EINVAL;
    }
    return give_output(sponge, out, out_len);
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
