// SPDX-License-Identifier: MIT
#include "takeover.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "channel/link.h"
#include "common/secret.h"

#define OLDEST_VERSION 13
#define NEWEST_VERSION 16

typedef const char *version_function(void);
typedef void random_function(uint8_t *, size_t);
typedef OQS_STATUS two_buffers(uint8_t *, uint8_t *);
typedef OQS_STATUS two_buffers_and_input(uint8_t *, uint8_t *, const uint8_t *);
typedef OQS_STATUS two_buffers_and_inputs(uint8_t *, uint8_t *, const uint8_t *, const uint8_t *);
typedef OQS_STATUS buffer_and_inputs(uint8_t *, const uint8_t *, const uint8_t *);

// Bytes that were drawn for the engine, and that liboqs's own code is now to draw again.
static _Thread_local struct sha3pl_item replay;

static __attribute__((noinline)) bool environment_allows(atomic_int *choice)
{
    const char *text = secure_getenv("SHA3PL_PQ");
    bool hashing = text && strcmp(text, "hashing") == 0;
    int saved_errno = errno;

    if (!atomic_exchange(choice, hashing ? -1 : 1) && !hashing && text && *text &&
        strcmp(text, "auto") != 0) {
        (void)fprintf(stderr, "sha3pl: SHA3PL_PQ is not auto or hashing; using auto\n");
    }
    errno = saved_errno;
    return !hashing;
}

static bool user_allows(void)
{
    // 0 until the variable has been read.
    static atomic_int choice;
    int chosen = atomic_load_explicit(&choice, memory_order_relaxed);

    return chosen ? chosen > 0 : environment_allows(&choice);
}

// Older versions have drafts of ML-KEM by the same names, or check no keys.
int sha3pl_oqs_known_version(const void *caller)
{
    version_function *version = (version_function *)sha3pl_oqs_original(ORIGINAL_VERSION, caller);
    const char *text = version ? version() : "";
    int minor = 0;

    if (text[0] != '0' || text[1] != '.') {
        return 0;
    }
    for (text += 2; *text >= '0' && *text <= '9' && minor <= NEWEST_VERSION; text++) {
        minor = (10 * minor) + (*text - '0');
    }
    return minor >= OLDEST_VERSION && minor <= NEWEST_VERSION ? minor : 0;
}

// A process that found no accelerator leaves liboqs alone, and makes no more system calls for it.
static bool takes_over(enum sha3pl_kem kem, const void *caller)
{
    return user_allows() && sha3pl_link.link != LINK_NO_ROUTE && sha3pl_engine_offers(kem) &&
           sha3pl_oqs_known_version(caller);
}

static void draw_from(int original, uint8_t *bytes, size_t len, const void *caller)
{
    random_function *source = (random_function *)sha3pl_oqs_original(original, caller);

    // OQS_randombytes cannot return an error, and to go on would give a key that is not random.
    if (!source) {
        (void)fprintf(stderr, "sha3pl-oqs: no liboqs is loaded to give random bytes\n");
        abort();
    }
    source(bytes, len);
}

void sha3pl_oqs_randombytes(uint8_t *bytes, size_t len, const void *caller)
{
    if (!replay.len || replay.len < len) {
        draw_from(ORIGINAL_RANDOMBYTES, bytes, len, caller);
        return;
    }
    memcpy(bytes, replay.bytes, len);
    replay = (struct sha3pl_item){(const uint8_t *)replay.bytes + len, replay.len - len};
}

// The same draws as liboqs's: a generator such as that of NIST's KATs gives other bytes if two
// draws are merged. Only Kyber's key generation makes two.
static void draw(const struct sha3pl_kem_request *request, uint8_t *seed, const void *caller)
{
    size_t len = kem_seed_len(request->step);

    if (request->step == SHA3PL_KEYGEN && request->kem >= SHA3PL_KYBER_512) {
        len /= 2;
        draw_from(ORIGINAL_DRAW, seed, len, caller);
        seed += len;
    }
    draw_from(ORIGINAL_DRAW, seed, len, caller);
}

static OQS_STATUS call_original(const struct sha3pl_kem_request *r, enum call call,
                                const void *caller)
{
    any_function *original = sha3pl_oqs_original(ORIGINAL(r->kem, call), caller);

    if (!original) {
        return OQS_ERROR;
    }
    switch (call) {
    case CALL_keypair:
        return ((two_buffers *)original)(r->public_key, r->secret_key);
    case CALL_keypair_derand:
        return ((two_buffers_and_input *)original)(r->public_key, r->secret_key, r->seed);
    case CALL_encaps:
        return ((two_buffers_and_input *)original)(r->ciphertext, r->shared_secret, r->public_key);
    case CALL_encaps_derand:
        return ((two_buffers_and_inputs *)original)(r->ciphertext, r->shared_secret, r->public_key,
                                                    r->seed);
    default:
        return ((buffer_and_inputs *)original)(r->shared_secret, r->ciphertext, r->secret_key);
    }
}

// Has liboqs's own code use the seed that was drawn already. If that liboqs has no derandomised
// call and does not draw through the plugin, it draws afresh: the result is as good, but another.
static OQS_STATUS redo_with_seed(const struct sha3pl_kem_request *request, enum call call,
                                 const void *caller)
{
    enum call derandomised = call == CALL_keypair ? CALL_keypair_derand : CALL_encaps_derand;

    if (sha3pl_oqs_original(ORIGINAL(request->kem, derandomised), caller)) {
        return call_original(request, derandomised, caller);
    }
    replay = (struct sha3pl_item){request->seed, kem_seed_len(request->step)};
    OQS_STATUS result = call_original(request, call, caller);

    replay = (struct sha3pl_item){0};
    return result;
}

OQS_STATUS sha3pl_oqs_perform(struct sha3pl_kem_request *request, enum call call,
                              const void *caller)
{
    const bool draws = call == CALL_keypair || call == CALL_encaps;
    uint8_t seed[SHA3PL_KEM_KEYGEN_SEED];

    if (!takes_over(request->kem, caller)) {
        return call_original(request, call, caller);
    }
    if (draws) {
        draw(request, seed, caller);
        request->seed = seed;
    }
    int status = sha3pl_kem_run(request);
    OQS_STATUS result = status == 0 ? OQS_SUCCESS : OQS_ERROR;

    if (status != 0 && status != -EKEYREJECTED) {
        result =
            draws ? redo_with_seed(request, call, caller) : call_original(request, call, caller);
    }
    request->seed = NULL;
    secret_wipe(seed, sizeof(seed));
    return result;
}
