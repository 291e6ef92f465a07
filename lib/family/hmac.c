// SPDX-License-Identifier: MIT
// HMAC, as in FIPS 198-1. Its block is the hash's rate.
#include <errno.h>

#include "common/secret.h"
#include "gather.h"
#include "sponge/arguments.h"
#include "sponge/dispatch.h"

#define INNER_PAD 0x36
#define OUTER_PAD 0x5c
#define MAX_DIGEST 64

// What a struct sha3pl_hmac_ctx holds: two hashes, each of which has absorbed its padded key.
struct __attribute__((may_alias)) hmac {
    struct sha3pl_ctx inner;
    struct sponge outer;
};

static_assert(sizeof(struct hmac) <= sizeof(struct sha3pl_hmac_ctx), "a context holds two hashes");

struct padded_keys {
    uint8_t inner[SHA3PL_MAX_RATE];
    uint8_t outer[SHA3PL_MAX_RATE];
};

static bool is_keyed_function(enum sha3pl_function function, const void *key, size_t key_len)
{
    return function >= SHA3PL_SHA3_224 && function <= SHA3PL_SHA3_512 && is_buffer(key, key_len);
}

// Hashes a padded key, if there is one, and then `in`. Returns whether the hash was refused.
static bool hash(enum sha3pl_function function, const uint8_t *padded_key, const void *in,
                 size_t in_len, void *digest)
{
    struct gather gather;
    struct sponge sponge;

    sponge_init(&sponge, function);
    gather_begin(&gather, &sponge);
    sha3pl_gather_add(&gather, padded_key, padded_key ? sponge.rate : 0);
    sha3pl_gather_add(&gather, in, in_len);
    sha3pl_gather_squeeze(&gather, digest, sponge.digest_size);
    bool refused = sponge.refused;

    secret_wipe(&sponge, sizeof(sponge));
    return refused;
}

// Returns whether the hash of a long key was refused.
static bool pad_key(struct padded_keys *keys, enum sha3pl_function function, const void *key,
                    size_t key_len)
{
    bool refused = false;

    memset(keys->inner, 0, sizeof(keys->inner));
    if (key_len > sha3pl_shapes[function].rate) {
        refused = hash(function, NULL, key, key_len, keys->inner);
    } else if (key_len) {
        memcpy(keys->inner, key, key_len);
    }
    for (size_t i = 0; i < sizeof(keys->inner); i++) {
        keys->outer[i] = keys->inner[i] ^ OUTER_PAD;
        keys->inner[i] ^= INNER_PAD;
    }
    return refused;
}

int sha3pl_hmac(enum sha3pl_function function, const void *key, size_t key_len, const void *in,
                size_t in_len, void *out, size_t out_len)
{
    struct padded_keys keys;
    uint8_t digest[MAX_DIGEST];

    if (!is_keyed_function(function, key, key_len) || !is_buffer(in, in_len) ||
        !is_output(sha3pl_shapes[function].digest_size, out, out_len)) {
        return -EINVAL;
    }
    bool refused = pad_key(&keys, function, key, key_len);

    refused |= hash(function, keys.inner, in, in_len, digest);
    refused |= hash(function, keys.outer, digest, out_len, out);
    secret_wipe(&keys, sizeof(keys));
    secret_wipe(digest, sizeof(digest));
    return refused ? -ENODEV : 0;
}

int sha3pl_hmac_init(struct sha3pl_hmac_ctx *ctx, enum sha3pl_function function, const void *key,
                     size_t key_len)
{
    struct hmac *hmac = (struct hmac *)ctx;
    struct padded_keys keys;

    if (!ctx || !is_keyed_function(function, key, key_len)) {
        return -EINVAL;
    }
    size_t rate = sha3pl_shapes[function].rate;
    const struct sponge_move both[] = {
        {.sponge = (struct sponge *)&hmac->inner, .in = keys.inner, .in_len = rate},
        {.sponge = &hmac->outer, .in = keys.outer, .in_len = rate},
    };

    sponge_init(both[0].sponge, function);
    sponge_init(both[1].sponge, function);
    both[0].sponge->refused = pad_key(&keys, function, key, key_len);
    sha3pl_dispatch_moves(both, 2);
    secret_wipe(&keys, sizeof(keys));
    sha3pl_wipe_stack();
    return sponge_status(both[0].sponge);
}

int sha3pl_hmac_absorb(struct sha3pl_hmac_ctx *ctx, const void *in, size_t in_len)
{
    int result = sha3pl_absorb((struct sha3pl_ctx *)ctx, in, in_len);

    sha3pl_wipe_stack();
    return result;
}

int sha3pl_hmac_absorb_file(struct sha3pl_hmac_ctx *ctx, int fd, uint64_t offset, uint64_t len)
{
    return sha3pl_absorb_file((struct sha3pl_ctx *)ctx, fd, offset, len);
}

int sha3pl_hmac_final(struct sha3pl_hmac_ctx *ctx, void *out, size_t out_len)
{
    struct hmac *hmac = (struct hmac *)ctx;
    uint8_t digest[MAX_DIGEST];

    if (!ctx || !absorbing_sponge(&hmac->outer) || !is_buffer(out, out_len) ||
        out_len > sizeof(digest)) {
        return -EINVAL;
    }
    int status = sha3pl_final(&hmac->inner, digest, out_len);

    if (status == -EINVAL) {
        return status;
    }
    sha3pl_dispatch_moves(&(struct sponge_move){&hmac->outer, digest, out_len, out, out_len, true},
                          1);
    status = status ? status : sponge_status(&hmac->outer);
    secret_wipe(digest, sizeof(digest));
    sha3pl_hmac_wipe(ctx);
    sha3pl_wipe_stack();
    return status;
}

void sha3pl_hmac_wipe(struct sha3pl_hmac_ctx *ctx)
{
    if (ctx) {
        secret_wipe(ctx, sizeof(*ctx));
    }
}
