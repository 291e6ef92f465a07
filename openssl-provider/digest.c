// SPDX-License-Identifier: MIT
#include "digest.h"

#include <errno.h>
#include <openssl/core_names.h>
#include <openssl/params.h>
#include <stdlib.h>

#include "gatherer.h"
#include "params.h"

// These are newer than the oldest headers that we build with. A libcrypto skips what it lacks.
#ifndef OSSL_FUNC_DIGEST_SQUEEZE
#define OSSL_FUNC_DIGEST_SQUEEZE 14
#endif
#ifndef OSSL_FUNC_DIGEST_COPYCTX
#define OSSL_FUNC_DIGEST_COPYCTX 15
#endif

// As OpenSSL's own SHAKE reports a length that has not been set.
#define NO_LENGTH SIZE_MAX

enum phase { ABSORBING, SQUEEZING, FINISHED };

struct digest {
    struct digests *shared;
    enum phase phase;
    size_t length;
    struct gatherer hash;
};

static struct digest *allocate(struct digests *shared)
{
    struct digest *digest = atomic_exchange(&shared->spare, NULL);

    if (digest) {
        return digest;
    }
    digest = malloc(sizeof(*digest));
    if (!digest) {
        (void)FAIL(&shared->errors, REASON_NO_MEMORY);
        return NULL;
    }
    digest->shared = shared;
    gatherer_init(&digest->hash);
    return digest;
}

static struct digest *new_digest(struct digests *shared, enum sha3pl_function function,
                                 size_t length)
{
    struct digest *digest = allocate(shared);

    if (digest) {
        digest->phase = ABSORBING;
        digest->length = length ? length : NO_LENGTH;
        digest->hash.function = function;
    }
    return digest;
}

void digest_destroy(struct digest *digest)
{
    if (digest) {
        gatherer_destroy(&digest->hash);
        free(digest);
    }
}

static void free_digest(void *context)
{
    struct digest *digest = context;

    if (digest) {
        gatherer_clear(&digest->hash);
        digest_destroy(atomic_exchange(&digest->shared->spare, digest));
    }
}

static void copy_to_clear(struct digest *to, struct digest *from)
{
    to->phase = from->phase;
    to->length = from->length;
    gatherer_copy(&to->hash, &from->hash);
}

static void copy(void *to, void *from)
{
    if (to != from) {
        gatherer_clear(&((struct digest *)to)->hash);
        copy_to_clear(to, from);
    }
}

static void *duplicate(void *context)
{
    struct digest *from = context;
    struct digest *to = allocate(from->shared);

    if (to) {
        copy_to_clear(to, from);
    }
    return to;
}

static int restart(void *context, const OSSL_PARAM params[])
{
    struct digest *digest = context;

    (void)params;
    gatherer_clear(&digest->hash);
    digest->phase = ABSORBING;
    return 1;
}

// Turns libsha3pl's status into OpenSSL's result.
static int result_of(struct digest *digest, int status)
{
    return status == 0 || FAIL(&digest->shared->errors,
                               status == -ENODEV ? REASON_HARDWARE_REQUIRED : REASON_BAD_BUFFER);
}

static int update(void *context, const unsigned char *in, size_t len)
{
    struct digest *digest = context;

    if (digest->phase != ABSORBING && len) {
        return FAIL(&digest->shared->errors, REASON_OUTPUT_BEGUN);
    }
    return result_of(digest, gatherer_absorb(&digest->hash, in, len));
}

// As in OpenSSL's own, `room` only says whether output is wanted: EVP_DigestFinal_ex passes
// SHAKE's default length even after another has been set.
static int finish(void *context, unsigned char *out, size_t *out_len, size_t room)
{
    struct digest *digest = context;

    if (digest->length == NO_LENGTH) {
        return FAIL(&digest->shared->errors, REASON_NO_LENGTH);
    }
    if (room) {
        if (digest->phase != ABSORBING) {
            return FAIL(&digest->shared->errors, REASON_OUTPUT_BEGUN);
        }
        digest->phase = FINISHED;
        if (!result_of(digest, gatherer_finish(&digest->hash, out, digest->length))) {
            return 0;
        }
    }
    *out_len = digest->length;
    return 1;
}

static int squeeze(void *context, unsigned char *out, size_t *out_len, size_t len)
{
    struct digest *digest = context;

    if (len) {
        if (digest->phase == FINISHED) {
            return FAIL(&digest->shared->errors, REASON_OUTPUT_BEGUN);
        }
        digest->phase = SQUEEZING;
        if (!result_of(digest, gatherer_squeeze(&digest->hash, out, len))) {
            return 0;
        }
    }
    *out_len = len;
    return 1;
}

static int set_length(struct digest *digest, const OSSL_PARAM *param)
{
    return !param || param_read_size(param, &digest->length) ||
           FAIL(&digest->shared->errors, REASON_BAD_LENGTH);
}

static int set_xoflen(void *context, const OSSL_PARAM params[])
{
    return context && set_length(context, params_find(params, OSSL_DIGEST_PARAM_XOFLEN));
}

static int set_xoflen_or_size(void *context, const OSSL_PARAM params[])
{
    const OSSL_PARAM *xoflen = params_find(params, OSSL_DIGEST_PARAM_XOFLEN);

    return context &&
           set_length(context, xoflen ? xoflen : params_find(params, OSSL_DIGEST_PARAM_SIZE));
}

static int restart_with_xoflen(void *context, const OSSL_PARAM params[])
{
    return restart(context, NULL) && set_xoflen(context, params);
}

static int restart_with_xoflen_or_size(void *context, const OSSL_PARAM params[])
{
    return restart(context, NULL) && set_xoflen_or_size(context, params);
}

static int get_xoflen_and_size(void *context, OSSL_PARAM params[])
{
    const struct digest *digest = context;

    return digest && ((params_answer_size(params, OSSL_DIGEST_PARAM_XOFLEN, digest->length) &&
                       params_answer_size(params, OSSL_DIGEST_PARAM_SIZE, digest->length)) ||
                      FAIL(&digest->shared->errors, REASON_BAD_LENGTH));
}

static const OSSL_PARAM *list_xoflen(void *context, void *provider)
{
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_size_t(OSSL_DIGEST_PARAM_XOFLEN, NULL),
        OSSL_PARAM_END,
    };

    (void)context;
    (void)provider;
    return list;
}

static const OSSL_PARAM *list_xoflen_and_size(void *context, void *provider)
{
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_size_t(OSSL_DIGEST_PARAM_XOFLEN, NULL),
        OSSL_PARAM_size_t(OSSL_DIGEST_PARAM_SIZE, NULL),
        OSSL_PARAM_END,
    };

    (void)context;
    (void)provider;
    return list;
}

static int get_constants(OSSL_PARAM params[], enum sha3pl_function function, size_t rate,
                         size_t length)
{
    return params_answer_size(params, OSSL_DIGEST_PARAM_BLOCK_SIZE, rate) &&
           params_answer_size(params, OSSL_DIGEST_PARAM_SIZE, length) &&
           params_answer_size(params, OSSL_DIGEST_PARAM_XOF, !sha3pl_digest_size(function)) &&
           params_answer_size(params, OSSL_DIGEST_PARAM_ALGID_ABSENT, 1);
}

static const OSSL_PARAM *list_constants(void *provider)
{
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_size_t(OSSL_DIGEST_PARAM_BLOCK_SIZE, NULL),
        OSSL_PARAM_size_t(OSSL_DIGEST_PARAM_SIZE, NULL),
        OSSL_PARAM_int(OSSL_DIGEST_PARAM_XOF, NULL),
        OSSL_PARAM_int(OSSL_DIGEST_PARAM_ALGID_ABSENT, NULL),
        OSSL_PARAM_END,
    };

    (void)provider;
    return list;
}

#define CALL(id, function) {OSSL_FUNC_DIGEST_##id, (void (*)(void))(function)}

#define SHA3_CALLS CALL(INIT, restart)
#define SHAKE_CALLS_UNTIL_3_3                                                                      \
    CALL(INIT, restart_with_xoflen), CALL(SQUEEZE, squeeze), CALL(SET_CTX_PARAMS, set_xoflen),     \
        CALL(SETTABLE_CTX_PARAMS, list_xoflen)
#define SHAKE_CALLS_FROM_3_4                                                                       \
    CALL(INIT, restart_with_xoflen_or_size), CALL(SQUEEZE, squeeze),                               \
        CALL(SET_CTX_PARAMS, set_xoflen_or_size), CALL(SETTABLE_CTX_PARAMS, list_xoflen_and_size), \
        CALL(GET_CTX_PARAMS, get_xoflen_and_size), CALL(GETTABLE_CTX_PARAMS, list_xoflen_and_size)

// OpenSSL does not tell NEWCTX or GET_PARAMS which algorithm is meant, so each algorithm has its
// own.
#define DIGEST(name, function, rate, length, own_calls)                                            \
    static void *new_##name(void *provider)                                                        \
    {                                                                                              \
        return new_digest(provider, function, length);                                             \
    }                                                                                              \
    static int get_constants_of_##name(OSSL_PARAM params[])                                        \
    {                                                                                              \
        return get_constants(params, function, rate, length);                                      \
    }                                                                                              \
    static const OSSL_DISPATCH name[] = {                                                          \
        CALL(NEWCTX, new_##name),                                                                  \
        CALL(FREECTX, free_digest),                                                                \
        CALL(DUPCTX, duplicate),                                                                   \
        CALL(COPYCTX, copy),                                                                       \
        CALL(UPDATE, update),                                                                      \
        CALL(FINAL, finish),                                                                       \
        CALL(GET_PARAMS, get_constants_of_##name),                                                 \
        CALL(GETTABLE_PARAMS, list_constants),                                                     \
        own_calls,                                                                                 \
        {0, NULL},                                                                                 \
    };

DIGEST(sha3_224, SHA3PL_SHA3_224, 144, 28, SHA3_CALLS)
DIGEST(sha3_256, SHA3PL_SHA3_256, 136, 32, SHA3_CALLS)
DIGEST(sha3_384, SHA3PL_SHA3_384, 104, 48, SHA3_CALLS)
DIGEST(sha3_512, SHA3PL_SHA3_512, 72, 64, SHA3_CALLS)
DIGEST(shake128_until_3_3, SHA3PL_SHAKE128, 168, 16, SHAKE_CALLS_UNTIL_3_3)
DIGEST(shake256_until_3_3, SHA3PL_SHAKE256, 136, 32, SHAKE_CALLS_UNTIL_3_3)
DIGEST(shake128_from_3_4, SHA3PL_SHAKE128, 168, 0, SHAKE_CALLS_FROM_3_4)
DIGEST(shake256_from_3_4, SHA3PL_SHAKE256, 136, 0, SHAKE_CALLS_FROM_3_4)

// `arc` ends the OID, under NIST's hash algorithms.
#define NAMED(names, arc, calls)                                                                   \
    {names ":2.16.840.1.101.3.4.2." #arc, "provider=sha3pl", calls, NULL}

#define ALGORITHMS(era)                                                                            \
    const OSSL_ALGORITHM digests_##era[] = {                                                       \
        NAMED("SHA3-224", 7, sha3_224),                                                            \
        NAMED("SHA3-256", 8, sha3_256),                                                            \
        NAMED("SHA3-384", 9, sha3_384),                                                            \
        NAMED("SHA3-512", 10, sha3_512),                                                           \
        NAMED("SHAKE-128:SHAKE128", 11, shake128_##era),                                           \
        NAMED("SHAKE-256:SHAKE256", 12, shake256_##era),                                           \
        {NULL, NULL, NULL, NULL},                                                                  \
    };

ALGORITHMS(until_3_3)
ALGORITHMS(from_3_4)
