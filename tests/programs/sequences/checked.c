// SPDX-License-Identifier: MIT
// Every buffer is allocated at its very size, so that a sanitizer sees any access beyond it.
#include "checked.h"

#include <err.h>
#include <openssl/evp.h>
#include <oqs/sha3_ops.h>
#include <oqs/sha3x4_ops.h>
#include <stdlib.h>
#include <string.h>

#define MAX_READ 30000

// liboqs gives each function's context a type of its own, but all are a pointer.
typedef void entry(void);
#define CALL(function, parameters, ...) ((void(*) parameters)(function))(__VA_ARGS__)
#define IN const uint8_t *
#define OUT uint8_t *

static struct entries {
    const char *name;
    size_t digest_size;
    entry *hash, *init, *absorb, *finalize, *release, *reset, *clone, *squeeze;
} shapes[SHAPES];

struct context {
    enum shape shape;
    void *state;
    bool finalized;
    size_t read;
    EVP_MD_CTX *messages[MAX_LANES];
    // The first `known` bytes of each lane's output.
    size_t known;
    uint8_t *outputs[MAX_LANES];
};

#define COMMON(table, name)                                                                        \
    (entry *)(table)->SHA3_##name, (entry *)(table)->SHA3_##name##_inc_init,                       \
        (entry *)(table)->SHA3_##name##_inc_absorb, (entry *)(table)->SHA3_##name##_inc_finalize,  \
        (entry *)(table)->SHA3_##name##_inc_ctx_release,                                           \
        (entry *)(table)->SHA3_##name##_inc_ctx_reset,                                             \
        (entry *)(table)->SHA3_##name##_inc_ctx_clone
#define FIXED(table, name) COMMON(table, name), NULL
#define EXTENDABLE(table, name) 0, COMMON(table, name), (entry *)(table)->SHA3_##name##_inc_squeeze

void checked_use(const struct OQS_SHA3_callbacks *one, const struct OQS_SHA3_x4_callbacks *four)
{
    shapes[SHA3_256] = (struct entries){"sha3-256", 32, FIXED(one, sha3_256)};
    shapes[SHA3_384] = (struct entries){"sha3-384", 48, FIXED(one, sha3_384)};
    shapes[SHA3_512] = (struct entries){"sha3-512", 64, FIXED(one, sha3_512)};
    shapes[SHAKE128] = (struct entries){"shake128", EXTENDABLE(one, shake128)};
    shapes[SHAKE256] = (struct entries){"shake256", EXTENDABLE(one, shake256)};
    shapes[SHAKE128_X4] = (struct entries){"shake128", EXTENDABLE(four, shake128_x4)};
    shapes[SHAKE256_X4] = (struct entries){"shake256", EXTENDABLE(four, shake256_x4)};
}

static void must(bool holds, const char *problem)
{
    if (!holds) {
        warnx("%s", problem);
        abort();
    }
}

static void *allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);

    must(memory, "out of memory");
    return memory;
}

static void forget_outputs(struct context *context)
{
    for (size_t i = 0; i < MAX_LANES; i++) {
        free(context->outputs[i]);
        context->outputs[i] = NULL;
    }
    context->known = 0;
}

static void model_reset(struct context *context)
{
    forget_outputs(context);
    context->finalized = false;
    context->read = 0;
    for (size_t i = 0; i < lanes_of(context->shape); i++) {
        context->messages[i] = context->messages[i] ? context->messages[i] : EVP_MD_CTX_new();
        must(
            EVP_DigestInit(context->messages[i], EVP_get_digestbyname(shapes[context->shape].name)),
            "OpenSSL cannot start a hash");
    }
}

static void model_absorb(struct context *context, const uint8_t *in, size_t len)
{
    for (size_t i = 0; i < lanes_of(context->shape); i++) {
        must(EVP_DigestUpdate(context->messages[i], in + i * len, len), "OpenSSL cannot absorb");
    }
}

// OpenSSL 3.0 squeezes only once, so a copy gives the whole output so far, and some more.
static void model_extend(struct context *context, size_t len)
{
    EVP_MD_CTX *copy = EVP_MD_CTX_new();

    forget_outputs(context);
    context->known = 2 * context->read + len;
    for (size_t i = 0; i < lanes_of(context->shape); i++) {
        uint8_t *out = context->outputs[i] = allocate(context->known);

        must(EVP_MD_CTX_copy_ex(copy, context->messages[i]) &&
                 (shapes[context->shape].digest_size
                      ? EVP_DigestFinal_ex(copy, out, NULL)
                      : EVP_DigestFinalXOF(copy, out, context->known)),
             "OpenSSL cannot finish a hash");
    }
    EVP_MD_CTX_free(copy);
}

// Frees `out`.
static void model_check(struct context *context, uint8_t **out, size_t len)
{
    if (context->read + len > context->known) {
        model_extend(context, len);
    }
    for (size_t i = 0; i < MAX_LANES; i++) {
        must(!len || !out[i] || memcmp(out[i], context->outputs[i] + context->read, len) == 0,
             "a callback gave wrong bytes");
        free(out[i]);
    }
    context->read += len;
}

static void model_release(struct context *context)
{
    forget_outputs(context);
    for (size_t i = 0; i < MAX_LANES; i++) {
        EVP_MD_CTX_free(context->messages[i]);
    }
}

void checked_hash(enum shape shape, const uint8_t *in, size_t in_len, size_t out_len, bool in_place)
{
    const struct entries *entries = &shapes[shape];
    struct context model = {.shape = shape};
    const uint8_t *from[MAX_LANES] = {0};
    uint8_t *out[MAX_LANES] = {0};

    out_len = entries->digest_size ? entries->digest_size : out_len;
    for (size_t i = 0; i < lanes_of(shape); i++) {
        out[i] = allocate(in_place && in_len > out_len ? in_len : out_len);
        from[i] = in_place ? memcpy(out[i], in + i * in_len, in_len) : in + i * in_len;
    }
    if (entries->digest_size) {
        CALL(entries->hash, (OUT, IN, size_t), out[0], from[0], in_len);
    } else if (lanes_of(shape) == 1) {
        CALL(entries->hash, (OUT, size_t, IN, size_t), out[0], out_len, from[0], in_len);
    } else {
        CALL(entries->hash, (OUT, OUT, OUT, OUT, size_t, IN, IN, IN, IN, size_t), out[0], out[1],
             out[2], out[3], out_len, from[0], from[1], from[2], from[3], in_len);
    }
    model_reset(&model);
    model_absorb(&model, in, in_len);
    model_check(&model, out, out_len);
    model_release(&model);
}

struct context *checked_create(enum shape shape)
{
    struct context *context = allocate(sizeof(*context));

    context->shape = shape;
    model_reset(context);
    CALL(shapes[shape].init, (void *), &context->state);
    return context;
}

void checked_reset(struct context *context)
{
    model_reset(context);
    CALL(shapes[context->shape].reset, (void *), &context->state);
}

void checked_absorb(struct context *context, const uint8_t *in, size_t len)
{
    entry *absorb = shapes[context->shape].absorb;

    if (context->finalized) {
        checked_reset(context);
    }
    model_absorb(context, in, len);
    if (lanes_of(context->shape) == 1) {
        CALL(absorb, (void *, IN, size_t), &context->state, in, len);
    } else {
        CALL(absorb, (void *, IN, IN, IN, IN, size_t), &context->state, in, in + len, in + 2 * len,
             in + 3 * len, len);
    }
}

void checked_squeeze(struct context *context, size_t len)
{
    const struct entries *entries = &shapes[context->shape];
    uint8_t *out[MAX_LANES] = {0};

    if (context->read > (entries->digest_size ? 0 : MAX_READ)) {
        checked_reset(context);
    }
    len = entries->digest_size ? entries->digest_size : len;
    for (size_t i = 0; i < lanes_of(context->shape); i++) {
        out[i] = allocate(len);
    }
    if (!entries->digest_size && !context->finalized) {
        CALL(entries->finalize, (void *), &context->state);
    }
    context->finalized = true;
    if (entries->digest_size) {
        CALL(entries->finalize, (OUT, void *), out[0], &context->state);
    } else if (lanes_of(context->shape) == 1) {
        CALL(entries->squeeze, (OUT, size_t, void *), out[0], len, &context->state);
    } else {
        CALL(entries->squeeze, (OUT, OUT, OUT, OUT, size_t, void *), out[0], out[1], out[2], out[3],
             len, &context->state);
    }
    model_check(context, out, len);
}

struct context *checked_clone(struct context *to, const struct context *from)
{
    if (!to || to->shape != from->shape) {
        checked_release(to);
        to = checked_create(from->shape);
    }
    CALL(shapes[from->shape].clone, (void *, const void *), &to->state, &from->state);
    forget_outputs(to);
    to->finalized = from->finalized;
    to->read = from->read;
    for (size_t i = 0; i < lanes_of(from->shape); i++) {
        must(EVP_MD_CTX_copy_ex(to->messages[i], from->messages[i]), "OpenSSL cannot copy a hash");
    }
    return to;
}

void checked_release(struct context *context)
{
    if (context) {
        CALL(shapes[context->shape].release, (void *), &context->state);
        model_release(context);
        free(context);
    }
}
