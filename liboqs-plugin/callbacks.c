// SPDX-License-Identifier: MIT
// liboqs gives each function's context a type of its own, which is why macros write the tables.
#include "callbacks.h"

#include <stdio.h>
#include <stdlib.h>

#include "entries.h"
#include "stream.h"

// A callback cannot return an error, and to go on would give a wrong digest.
static _Noreturn void die(const char *why)
{
    (void)fprintf(stderr, "sha3pl-oqs: %s\n", why);
    abort();
}

static void *need_memory(void *allocated)
{
    if (!allocated) {
        die("out of memory for a hash context");
    }
    return allocated;
}

static void need_absorbing(bool absorbed)
{
    if (!absorbed) {
        die("a hash was given input after its output was read");
    }
}

static inline void hash_one(enum sha3pl_function function, const uint8_t *in, size_t in_len,
                            uint8_t *out, size_t out_len)
{
    stream_answer(&(struct sha3pl_request){function, in, in_len, out, out_len}, 1);
}

#define LIFETIME(name, function, lanes)                                                            \
    static void name##_init(OQS_SHA3_##name##_inc_ctx *state)                                      \
    {                                                                                              \
        state->ctx = need_memory(sha3pl_stream_create(function, lanes));                           \
    }                                                                                              \
    static void name##_release(OQS_SHA3_##name##_inc_ctx *state)                                   \
    {                                                                                              \
        sha3pl_stream_destroy(state->ctx);                                                         \
    }                                                                                              \
    static void name##_reset(OQS_SHA3_##name##_inc_ctx *state)                                     \
    {                                                                                              \
        sha3pl_stream_reset(state->ctx);                                                           \
    }                                                                                              \
    static void name##_clone(OQS_SHA3_##name##_inc_ctx *to, const OQS_SHA3_##name##_inc_ctx *from) \
    {                                                                                              \
        sha3pl_stream_copy(to->ctx, from->ctx);                                                    \
    }

#define ONE_LANE(name, function)                                                                   \
    LIFETIME(name, function, 1)                                                                    \
    static void name##_absorb(OQS_SHA3_##name##_inc_ctx *state, const uint8_t *in, size_t len)     \
    {                                                                                              \
        need_absorbing(stream_absorb_one(state->ctx, in, len));                                    \
    }

#define SHA3(name, function)                                                                       \
    ONE_LANE(name, function)                                                                       \
    static void name##_hash(uint8_t *out, const uint8_t *in, size_t len)                           \
    {                                                                                              \
        hash_one(function, in, len, out, sha3pl_shapes[function].digest_size);                     \
    }                                                                                              \
    static void name##_finalize(uint8_t *out, OQS_SHA3_##name##_inc_ctx *state)                    \
    {                                                                                              \
        sha3pl_stream_squeeze(state->ctx, &out, sha3pl_shapes[function].digest_size);              \
        name##_reset(state);                                                                       \
    }

// Finalizing does nothing, and the first squeeze pads instead. That way a predictor sees the input
// and the length wanted together.
#define NO_FINALIZE(name)                                                                          \
    static void name##_finalize(OQS_SHA3_##name##_inc_ctx *state)                                  \
    {                                                                                              \
        (void)state;                                                                               \
    }

#define SHAKE(name, function)                                                                      \
    ONE_LANE(name, function)                                                                       \
    NO_FINALIZE(name)                                                                              \
    static void name##_hash(uint8_t *out, size_t out_len, const uint8_t *in, size_t in_len)        \
    {                                                                                              \
        hash_one(function, in, in_len, out, out_len);                                              \
    }                                                                                              \
    static void name##_squeeze(uint8_t *out, size_t len, OQS_SHA3_##name##_inc_ctx *state)         \
    {                                                                                              \
        stream_squeeze_one(state->ctx, out, len);                                                  \
    }

#define FOUR_IN const uint8_t *in0, const uint8_t *in1, const uint8_t *in2, const uint8_t *in3
#define FOUR_OUT uint8_t *out0, uint8_t *out1, uint8_t *out2, uint8_t *out3
#define INS ((const uint8_t *const[]){in0, in1, in2, in3})
#define OUTS ((uint8_t *const[]){out0, out1, out2, out3})

#define SHAKE_X4(name, function)                                                                   \
    LIFETIME(name, function, 4)                                                                    \
    NO_FINALIZE(name)                                                                              \
    static void name##_hash(FOUR_OUT, size_t out_len, FOUR_IN, size_t in_len)                      \
    {                                                                                              \
        sha3pl_stream_hash(function, 4, INS, in_len, OUTS, out_len);                               \
    }                                                                                              \
    static void name##_absorb(OQS_SHA3_##name##_inc_ctx *state, FOUR_IN, size_t len)               \
    {                                                                                              \
        need_absorbing(sha3pl_stream_absorb(state->ctx, INS, len));                                \
    }                                                                                              \
    static void name##_squeeze(FOUR_OUT, size_t len, OQS_SHA3_##name##_inc_ctx *state)             \
    {                                                                                              \
        sha3pl_stream_squeeze(state->ctx, OUTS, len);                                              \
    }

SHA3(sha3_256, SHA3PL_SHA3_256)
SHA3(sha3_384, SHA3PL_SHA3_384)
SHA3(sha3_512, SHA3PL_SHA3_512)
SHAKE(shake128, SHA3PL_SHAKE128)
SHAKE(shake256, SHA3PL_SHAKE256)
SHAKE_X4(shake128_x4, SHA3PL_SHAKE128)
SHAKE_X4(shake256_x4, SHA3PL_SHAKE256)

struct OQS_SHA3_callbacks sha3pl_oqs_callbacks = {
    ENTRIES(sha3_256),       ENTRIES(sha3_384),       ENTRIES(sha3_512),
    SHAKE_ENTRIES(shake128), SHAKE_ENTRIES(shake256),
};

struct OQS_SHA3_x4_callbacks sha3pl_oqs_x4_callbacks = {
    SHAKE_ENTRIES(shake128_x4),
    SHAKE_ENTRIES(shake256_x4),
};
