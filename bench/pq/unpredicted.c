// SPDX-License-Identifier: MIT
#include "unpredicted.h"

#include <err.h>
#include <oqs/sha3_ops.h>
#include <oqs/sha3x4_ops.h>
#include <sha3pl.h>
#include <stdlib.h>
#include <string.h>

#include "entries.h"

static void reset(struct sha3pl_ctx *lanes, size_t count, enum sha3pl_function function)
{
    for (size_t i = 0; i < count; i++) {
        sha3pl_init(&lanes[i], function);
    }
}

static struct sha3pl_ctx *create(size_t count, enum sha3pl_function function)
{
    struct sha3pl_ctx *lanes = malloc(count * sizeof(*lanes));

    if (!lanes) {
        err(EXIT_FAILURE, "cannot allocate a hash context");
    }
    reset(lanes, count, function);
    return lanes;
}

// liboqs gives each function's context a type of its own.
#define STATE(name) OQS_SHA3_##name##_inc_ctx
#define LANE(index) ((struct sha3pl_ctx *)state->ctx + (index))

#define LIFETIME(name, function, count)                                                            \
    static void name##_init(STATE(name) * state)                                                   \
    {                                                                                              \
        state->ctx = create(count, function);                                                      \
    }                                                                                              \
    static void name##_release(STATE(name) * state)                                                \
    {                                                                                              \
        free(state->ctx);                                                                          \
    }                                                                                              \
    static void name##_reset(STATE(name) * state)                                                  \
    {                                                                                              \
        reset(state->ctx, count, function);                                                        \
    }                                                                                              \
    static void name##_clone(STATE(name) * state, const STATE(name) * from)                        \
    {                                                                                              \
        memmove(state->ctx, from->ctx, (count) * sizeof(struct sha3pl_ctx));                       \
    }

#define ONE_LANE(name, function)                                                                   \
    LIFETIME(name, function, 1)                                                                    \
    static void name##_absorb(STATE(name) * state, const uint8_t *in, size_t size)                 \
    {                                                                                              \
        sha3pl_absorb(LANE(0), in, size);                                                          \
    }

#define SHA3(name, function)                                                                       \
    ONE_LANE(name, function)                                                                       \
    static void name##_hash(uint8_t *out, const uint8_t *in, size_t size)                          \
    {                                                                                              \
        sha3pl_hash(function, in, size, out, sha3pl_digest_size(function));                        \
    }                                                                                              \
    static void name##_finalize(uint8_t *out, STATE(name) * state)                                 \
    {                                                                                              \
        sha3pl_final(LANE(0), out, sha3pl_digest_size(function));                                  \
    }

#define SHAKE(name, function)                                                                      \
    ONE_LANE(name, function)                                                                       \
    static void name##_hash(uint8_t *out, size_t out_size, const uint8_t *in, size_t size)         \
    {                                                                                              \
        sha3pl_hash(function, in, size, out, out_size);                                            \
    }                                                                                              \
    static void name##_finalize(STATE(name) * state)                                               \
    {                                                                                              \
        (void)state;                                                                               \
    }                                                                                              \
    static void name##_squeeze(uint8_t *out, size_t size, STATE(name) * state)                     \
    {                                                                                              \
        sha3pl_squeeze(LANE(0), out, size);                                                        \
    }

#define INPUTS const uint8_t *in0, const uint8_t *in1, const uint8_t *in2, const uint8_t *in3
#define OUTPUTS uint8_t *out0, uint8_t *out1, uint8_t *out2, uint8_t *out3
#define IN(index) ((const uint8_t *[]){in0, in1, in2, in3}[index])
#define OUT(index) ((uint8_t *[]){out0, out1, out2, out3}[index])

#define SHAKE_X4(name, function)                                                                   \
    LIFETIME(name, function, 4)                                                                    \
    static void name##_hash(OUTPUTS, size_t out_size, INPUTS, size_t size)                         \
    {                                                                                              \
        for (size_t i = 0; i < 4; i++) {                                                           \
            sha3pl_hash(function, IN(i), size, OUT(i), out_size);                                  \
        }                                                                                          \
    }                                                                                              \
    static void name##_absorb(STATE(name) * state, INPUTS, size_t size)                            \
    {                                                                                              \
        for (size_t i = 0; i < 4; i++) {                                                           \
            sha3pl_absorb(LANE(i), IN(i), size);                                                   \
        }                                                                                          \
    }                                                                                              \
    static void name##_finalize(STATE(name) * state)                                               \
    {                                                                                              \
        (void)state;                                                                               \
    }                                                                                              \
    static void name##_squeeze(OUTPUTS, size_t size, STATE(name) * state)                          \
    {                                                                                              \
        for (size_t i = 0; i < 4; i++) {                                                           \
            sha3pl_squeeze(LANE(i), OUT(i), size);                                                 \
        }                                                                                          \
    }

SHA3(sha3_256, SHA3PL_SHA3_256)
SHA3(sha3_384, SHA3PL_SHA3_384)
SHA3(sha3_512, SHA3PL_SHA3_512)
SHAKE(shake128, SHA3PL_SHAKE128)
SHAKE(shake256, SHA3PL_SHAKE256)
SHAKE_X4(shake128_x4, SHA3PL_SHAKE128)
SHAKE_X4(shake256_x4, SHA3PL_SHAKE256)

void unpredicted_install(void)
{
    static struct OQS_SHA3_callbacks one_lane = {
        ENTRIES(sha3_256),       ENTRIES(sha3_384),       ENTRIES(sha3_512),
        SHAKE_ENTRIES(shake128), SHAKE_ENTRIES(shake256),
    };
    static struct OQS_SHA3_x4_callbacks four_lanes = {
        SHAKE_ENTRIES(shake128_x4),
        SHAKE_ENTRIES(shake256_x4),
    };

    sha3pl_set_offload(SHA3PL_OFFLOAD_ALWAYS);
    OQS_SHA3_set_callbacks(&one_lane);
    OQS_SHA3_x4_set_callbacks(&four_lanes);
}
