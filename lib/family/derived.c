// SPDX-License-Identifier: MIT
// SP 800-185's encodings, cSHAKE, KMAC and TupleHash.
#include "derived.h"

#include <errno.h>
#include <limits.h>

#include "common/secret.h"
#include "sponge/arguments.h"

#define CSHAKE_PAD 0x04

// Adds a number, big-endian and in as few bytes as hold it, but at least one. The count of those
// bytes goes before or after them.
static void encode(struct gather *gather, uint64_t number, bool count_first)
{
    uint8_t bytes[1 + sizeof(number) + 1];
    uint8_t *last = &bytes[sizeof(bytes) - 1];
    uint8_t *first = last;

    do {
        *--first = (uint8_t)number;
        number >>= CHAR_BIT;
    } while (number);
    uint8_t count = last - first;

    *(count_first ? --first : last) = count;
    sha3pl_gather_add(gather, first, count + 1);
}

void sha3pl_derived_left_encode(struct gather *gather, uint64_t number)
{
    encode(gather, number, true);
}

void sha3pl_derived_right_encode(struct gather *gather, uint64_t number)
{
    encode(gather, number, false);
}

static void encode_string(struct gather *gather, const void *bytes, size_t len)
{
    sha3pl_derived_left_encode(gather, (uint64_t)len * CHAR_BIT);
    sha3pl_gather_add(gather, bytes, len);
}

static bool is_cshake(enum sha3pl_derived function)
{
    return function == SHA3PL_CSHAKE128 || function == SHA3PL_CSHAKE256;
}

void sha3pl_derived_begin(struct gather *gather, struct sponge *sponge,
                          enum sha3pl_derived function, const void *name, size_t name_len,
                          const void *custom, size_t custom_len)
{
    sponge_init(sponge, derived_shake(function));
    gather_begin(gather, sponge);
    // With neither string, cSHAKE is SHAKE.
    if (name_len || custom_len) {
        sponge->pad = CSHAKE_PAD;
        sponge->derived = is_cshake(function) ? 0 : function;
        sha3pl_derived_left_encode(gather, sponge->rate);
        encode_string(gather, name, name_len);
        encode_string(gather, custom, custom_len);
        sha3pl_gather_fill_block(gather);
    }
}

void sha3pl_derived_squeeze(struct gather *gather, void *out, size_t out_len)
{
    const struct sponge *sponge = gather->sponge;

    if (sponge->derived && !sponge->squeezing) {
        sha3pl_derived_right_encode(
            gather, derived_binds_length(sponge) ? (uint64_t)out_len * CHAR_BIT : 0);
    }
    sha3pl_gather_squeeze(gather, out, out_len);
}

void sha3pl_derived_output(struct sponge *sponge, void *out, size_t out_len)
{
    struct gather gather;

    gather_begin(&gather, sponge);
    sha3pl_derived_squeeze(&gather, out, out_len);
}

// The end of a one-shot call.
static int finish(struct gather *gather, void *out, size_t out_len)
{
    sha3pl_derived_squeeze(gather, out, out_len);
    int status = sponge_status(gather->sponge);

    secret_wipe(gather->sponge, sizeof(*gather->sponge));
    return status;
}

// Each function's begin returns false, having changed nothing, for a bad argument.

static bool begin_cshake(struct gather *gather, struct sponge *sponge, enum sha3pl_derived function,
                         const void *name, size_t name_len, const void *custom, size_t custom_len)
{
    if (!sponge || !is_cshake(function) || !is_buffer(name, name_len) ||
        !is_buffer(custom, custom_len)) {
        return false;
    }
    sha3pl_derived_begin(gather, sponge, function, name, name_len, custom, custom_len);
    return true;
}

int sha3pl_cshake(enum sha3pl_derived function, const void *name, size_t name_len,
                  const void *custom, size_t custom_len, const void *in, size_t in_len, void *out,
                  size_t out_len)
{
    struct gather gather;
    struct sponge sponge;

    if (!is_buffer(in, in_len) || !is_buffer(out, out_len) ||
        !begin_cshake(&gather, &sponge, function, name, name_len, custom, custom_len)) {
        return -EINVAL;
    }
    sha3pl_gather_add(&gather, in, in_len);
    return finish(&gather, out, out_len);
}

int sha3pl_cshake_init(struct sha3pl_ctx *ctx, enum sha3pl_derived function, const void *name,
                       size_t name_len, const void *custom, size_t custom_len)
{
    struct gather gather;

    if (!begin_cshake(&gather, (struct sponge *)ctx, function, name, name_len, custom,
                      custom_len)) {
        return -EINVAL;
    }
    return sha3pl_gather_end(&gather);
}

static bool begin_kmac(struct gather *gather, struct sponge *sponge, enum sha3pl_derived function,
                       const void *key, size_t key_len, const void *custom, size_t custom_len)
{
    static const char name[] = "KMAC";

    if (!sponge || !derived_is(function, SHA3PL_KMAC128) || !is_buffer(key, key_len) ||
        !is_buffer(custom, custom_len)) {
        return false;
    }
    sha3pl_derived_begin(gather, sponge, function, name, strlen(name), custom, custom_len);
    sha3pl_derived_left_encode(gather, sponge->rate);
    encode_string(gather, key, key_len);
    sha3pl_gather_fill_block(gather);
    return true;
}

int sha3pl_kmac(enum sha3pl_derived function, const void *key, size_t key_len, const void *custom,
                size_t custom_len, const void *in, size_t in_len, void *out, size_t out_len)
{
    struct gather gather;
    struct sponge sponge;

    if (!is_buffer(in, in_len) || !is_buffer(out, out_len) ||
        !begin_kmac(&gather, &sponge, function, key, key_len, custom, custom_len)) {
        return -EINVAL;
    }
    sha3pl_gather_add(&gather, in, in_len);
    return finish(&gather, out, out_len);
}

int sha3pl_kmac_init(struct sha3pl_ctx *ctx, enum sha3pl_derived function, const void *key,
                     size_t key_len, const void *custom, size_t custom_len)
{
    struct gather gather;

    if (!begin_kmac(&gather, (struct sponge *)ctx, function, key, key_len, custom, custom_len)) {
        return -EINVAL;
    }
    return sha3pl_gather_end(&gather);
}

static bool begin_tuplehash(struct gather *gather, struct sponge *sponge,
                            enum sha3pl_derived function, const void *custom, size_t custom_len)
{
    static const char name[] = "TupleHash";

    if (!sponge || !derived_is(function, SHA3PL_TUPLEHASH128) || !is_buffer(custom, custom_len)) {
        return false;
    }
    sha3pl_derived_begin(gather, sponge, function, name, strlen(name), custom, custom_len);
    return true;
}

static bool is_tuple(const struct sha3pl_item *items, size_t count)
{
    bool valid = is_array(items, count, sizeof(*items));

    for (size_t i = 0; valid && i < count; i++) {
        valid = is_buffer(items[i].bytes, items[i].len);
    }
    return valid;
}

int sha3pl_tuplehash(enum sha3pl_derived function, const void *custom, size_t custom_len,
                     const struct sha3pl_item *items, size_t count, void *out, size_t out_len)
{
    struct gather gather;
    struct sponge sponge;

    if (!is_tuple(items, count) || !is_buffer(out, out_len) ||
        !begin_tuplehash(&gather, &sponge, function, custom, custom_len)) {
        return -EINVAL;
    }
    for (size_t i = 0; i < count; i++) {
        encode_string(&gather, items[i].bytes, items[i].len);
    }
    return finish(&gather, out, out_len);
}

int sha3pl_tuplehash_init(struct sha3pl_ctx *ctx, enum sha3pl_derived function, const void *custom,
                          size_t custom_len)
{
    struct gather gather;

    if (!begin_tuplehash(&gather, (struct sponge *)ctx, function, custom, custom_len)) {
        return -EINVAL;
    }
    return sha3pl_gather_end(&gather);
}

int sha3pl_tuplehash_add(struct sha3pl_ctx *ctx, const void *bytes, size_t len)
{
    struct sponge *sponge = absorbing_sponge(ctx);
    struct gather gather;

    if (!sponge || !derived_is(sponge->derived, SHA3PL_TUPLEHASH128) || !is_buffer(bytes, len)) {
        return -EINVAL;
    }
    gather_begin(&gather, sponge);
    encode_string(&gather, bytes, len);
    return sha3pl_gather_end(&gather);
}
