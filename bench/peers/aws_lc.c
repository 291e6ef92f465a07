// SPDX-License-Identifier: MIT
// Preloaded into a liboqs program, this puts AWS-LC's ML-KEM in the place of liboqs's own, so that
// the same program times both. It calls AWS-LC below its EVP layer, which is its quickest way.
#include <ml_kem/ml_kem.h>
#include <oqs/oqs.h>

static OQS_STATUS status_of(int aws_lc_result)
{
    return aws_lc_result == 0 ? OQS_SUCCESS : OQS_ERROR;
}

// The seeds are drawn as liboqs draws them, so both give the same keys.
#define REPLACE_ML_KEM(size)                                                                       \
    OQS_STATUS OQS_KEM_ml_kem_##size##_keypair(uint8_t *public_key, uint8_t *secret_key)           \
    {                                                                                              \
        size_t public_len = MLKEM##size##_PUBLIC_KEY_BYTES;                                        \
        size_t secret_len = MLKEM##size##_SECRET_KEY_BYTES;                                        \
        uint8_t seed[MLKEM##size##_KEYGEN_SEED_LEN];                                               \
                                                                                                   \
        OQS_randombytes(seed, sizeof(seed));                                                       \
        return status_of(ml_kem_##size##_keypair_deterministic(public_key, &public_len,            \
                                                               secret_key, &secret_len, seed));    \
    }                                                                                              \
                                                                                                   \
    OQS_STATUS OQS_KEM_ml_kem_##size##_encaps(uint8_t *ciphertext, uint8_t *shared_secret,         \
                                              const uint8_t *public_key)                           \
    {                                                                                              \
        size_t ciphertext_len = MLKEM##size##_CIPHERTEXT_BYTES;                                    \
        size_t shared_len = MLKEM##size##_SHARED_SECRET_LEN;                                       \
        uint8_t seed[MLKEM##size##_ENCAPS_SEED_LEN];                                               \
                                                                                                   \
        OQS_randombytes(seed, sizeof(seed));                                                       \
        return status_of(ml_kem_##size##_encapsulate_deterministic(                                \
            ciphertext, &ciphertext_len, shared_secret, &shared_len, public_key, seed));           \
    }                                                                                              \
                                                                                                   \
    OQS_STATUS OQS_KEM_ml_kem_##size##_decaps(uint8_t *shared_secret, const uint8_t *ciphertext,   \
                                              const uint8_t *secret_key)                           \
    {                                                                                              \
        size_t shared_len = MLKEM##size##_SHARED_SECRET_LEN;                                       \
                                                                                                   \
        return status_of(                                                                          \
            ml_kem_##size##_decapsulate(shared_secret, &shared_len, ciphertext, secret_key));      \
    }

REPLACE_ML_KEM(512)
REPLACE_ML_KEM(768)
REPLACE_ML_KEM(1024)
