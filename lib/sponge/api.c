// SPDX-License-Identifier: MIT
// The public calls for FIPS 202's functions. They check their arguments, and dispatch.c does the
// work.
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

// The context's sponge, if it takes plain bytes now. NULL once the message has ended, and for
// TupleHash and ParallelHash, which have calls of their own.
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
    return sha3pl_dispatch_request(&request, sponge_request_permutations(&request)) ? -ENODEV : 0;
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
    return sha3pl_dispatch_requests(requests, count) ? -ENODEV : 0;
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
    // This is a KMAC, whose state would give its key away.
    if (sponge->derived) {
        sha3pl_wipe_stack();
    }
    return sponge_status(sponge);
}

int sha3pl_absorb_file(struct sha3pl_ctx *ctx, int fd, uint64_t offset, uint64_t len)
{
    struct sponge *sponge = string_sponge(ctx);

    if (!sponge || offset > INT64_MAX || len > INT64_MAX - offset) {
        return -EINVAL;
    }
    int result = sha3pl_file_absorb(sponge, fd, offset, len);

    return result ? result : sponge_status(sponge);
}

int sha3pl_absorb_last_bits(struct sha3pl_ctx *ctx, uint8_t bits, unsigned count)
{
    struct sponge *sponge = absorbing_sponge(ctx);

    if (!sponge || sponge->derived || count >= CHAR_BIT || bits >> count) {
        return -EINVAL;
    }
    // The sponge and the driver take whole bytes only, so the message's last bits travel in the
    // padding's first byte, below the padding's own bits. That byte must be under 0x80, as its top
    // bit may have to be the 1 that ends the padding. If it is not, absorb it as a byte of the
    // message, and pad with the bits that are left over.
    unsigned tail = bits | (unsigned)sponge->pad << count;

    if (tail >= 0x80) {
        dispatch_absorb(sponge, &(uint8_t){tail}, 1);
        tail >>= CHAR_BIT;
    }
    // If none is left over, the padding starts with a zero byte, which the driver refuses. So pad
    // with 1, and XOR a 1 into the same byte of the state now: the two cancel.
    if (!tail) {
        tail = 1;
        ((uint8_t *)sponge->lanes)[sponge->position] ^= 1;
    }
    sponge->pad = tail;
    dispatch_squeeze(sponge, NULL, 0);
    return sponge_status(sponge);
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
    return sponge_status(sponge);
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

    if (result != -EINVAL) {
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
