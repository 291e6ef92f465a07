// SPDX-License-Identifier: MIT
// Signing and verifying, for ML-DSA and SLH-DSA.
#ifndef SHA3PL_PROVIDER_SIGNATURE_H
#define SHA3PL_PROVIDER_SIGNATURE_H

#include "key.h"

struct signing {
    struct software *software;
    const struct scheme *scheme;
    struct key *key;
    uint8_t context[SHA3PL_SIG_MAX_CONTEXT];
    size_t context_len;
    // The caller's randomness, if its length is not 0.
    uint8_t seed[SHA3PL_SIG_MAX_SIGN_SEED];
    size_t seed_len;
    int deterministic;
    int encodes;
    int takes_mu;
    // For a message that comes in pieces: mu so far, and the signature to verify at the end.
    bool is_streaming;
    struct sha3pl_ctx mu;
    uint8_t *signature;
    size_t signature_len;
};

// signature_context.c
void *signing_new(struct software *software, const struct scheme *scheme);
OSSL_FUNC_signature_freectx_fn signing_free;
OSSL_FUNC_signature_dupctx_fn signing_duplicate;
OSSL_FUNC_signature_sign_init_fn signing_begin;
OSSL_FUNC_signature_digest_sign_init_fn signing_begin_with_digest;
OSSL_FUNC_signature_set_ctx_params_fn signing_set_params;
OSSL_FUNC_signature_get_ctx_params_fn signing_get_params;

// signature.c
OSSL_FUNC_signature_sign_fn signing_sign;
OSSL_FUNC_signature_verify_fn signing_verify;
// These three are for ML-DSA, from OpenSSL 3.6.
int signing_update(void *data, const unsigned char *in, size_t len);
int signing_sign_final(void *data, unsigned char *signature, size_t *len, size_t room);
int signing_verify_final(void *data);

#endif
