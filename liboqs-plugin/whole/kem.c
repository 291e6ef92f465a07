// SPDX-License-Identifier: MIT
#include "kem.h"

#include <errno.h>

#include "common/secret.h"

typedef OQS_STATUS two_buffers(uint8_t *, uint8_t *);
typedef OQS_STATUS two_buffers_and_input(uint8_t *, uint8_t *, const uint8_t *);
typedef OQS_STATUS two_buffers_and_inputs(uint8_t *, uint8_t *, const uint8_t *, const uint8_t *);
typedef OQS_STATUS buffer_and_inputs(uint8_t *, const uint8_t *, const uint8_t *);

// The same draws as liboqs's: a generator such as that of NIST's KATs gives other bytes if two
// draws are merged. Only Kyber's key generation makes two.
static void draw(const struct sha3pl_kem_request *request, uint8_t *seed, const void *caller)
{
    size_t len = kem_seed_len(request);

    if (request->step == SHA3PL_KEYGEN && request->kem >= SHA3PL_KYBER_512) {
        len /= 2;
        sha3pl_oqs_draw(seed, len, caller);
        seed += len;
    }
    sha3pl_oqs_draw(seed, len, caller);
}

static OQS_STATUS call_original(const struct sha3pl_kem_request *r, enum kem_call call,
                                const void *caller)
{
    any_function *original = sha3pl_oqs_original(KEM_ORIGINAL(r->kem, call), caller);

    if (!original) {
        return OQS_ERROR;
    }
    switch (call) {
    case KEM_keypair:
        return ((two_buffers *)original)(r->public_key, r->secret_key);
    case KEM_keypair_derand:
        return ((two_buffers_and_input *)original)(r->public_key, r->secret_key, r->seed);
    case KEM_encaps:
        return ((two_buffers_and_input *)original)(r->ciphertext, r->shared_secret, r->public_key);
    case KEM_encaps_derand:
        return ((two_buffers_and_inputs *)original)(r->ciphertext, r->shared_secret, r->public_key,
                                                    r->seed);
    default:
        return ((buffer_and_inputs *)original)(r->shared_secret, r->ciphertext, r->secret_key);
    }
}

// Has liboqs's own code use the seed that was drawn already.
static OQS_STATUS redo_with_seed(const struct sha3pl_kem_request *request, enum kem_call call,
                                 const void *caller)
{
    enum kem_call derandomised = call == KEM_keypair ? KEM_keypair_derand : KEM_encaps_derand;

    if (sha3pl_oqs_original(KEM_ORIGINAL(request->kem, derandomised), caller)) {
        return call_original(request, derandomised, caller);
    }
    sha3pl_oqs_replay(request->seed, kem_seed_len(request));
    OQS_STATUS result = call_original(request, call, caller);

    sha3pl_oqs_replay(NULL, 0);
    return result;
}

OQS_STATUS sha3pl_oqs_kem(struct sha3pl_kem_request *request, enum kem_call call,
                          const void *caller)
{
    int status = sha3pl_oqs_obstacle(request->kem, caller);
    const bool draws = status == 0 && (call == KEM_keypair || call == KEM_encaps);
    uint8_t seed[SHA3PL_KEM_KEYGEN_SEED];

    if (draws) {
        draw(request, seed, caller);
        request->seed = seed;
    }
    status = status ? status : sha3pl_kem_run(request);
    OQS_STATUS result = status == 0 ? OQS_SUCCESS : OQS_ERROR;

    if (status != 0 && status != -EKEYREJECTED && sha3pl_fall_back(SHA3PL_WORK_KEM, status) == 0) {
        result =
            draws ? redo_with_seed(request, call, caller) : call_original(request, call, caller);
    }
    request->seed = NULL;
    secret_wipe(seed, sizeof(seed));
    return result;
}
