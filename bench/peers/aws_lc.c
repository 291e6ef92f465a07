// SPDX-License-Identifier: MIT
// Preloaded into a liboqs program, this puts AWS-LC's ML-KEM and ML-DSA in the place of liboqs's
// own, so that the same program times both. It calls AWS-LC below its EVP layer, which is its
// quickest way.
#include <ml_dsa/ml_dsa.h>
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

// For ML-DSA, AWS-LC gives 1 for success. The prefix is that of an empty context.
#define REPLACE_ML_DSA(set)                                                                        \
    OQS_STATUS OQS_SIG_ml_dsa_##set##_keypair(uint8_t *public_key, uint8_t *secret_key)            \
    {                                                                                              \
        uint8_t seed[32];                                                                          \
                                                                                                   \
        OQS_randombytes(seed, sizeof(seed));                                                       \
        return status_of(!ml_dsa_##set##_keypair_internal(public_key, secret_key, seed));          \
    }                                                                                              \
                                                                                                   \
    OQS_STATUS OQS_SIG_ml_dsa_##set##_sign(uint8_t *signature, size_t *signature_len,              \
                                           const uint8_t *message, size_t len, const uint8_t *key) \
    {                                                                                              \
        const uint8_t prefix[2] = {0};                                                             \
        uint8_t seed[32];                                                                          \
                                                                                                   \
        OQS_randombytes(seed, sizeof(seed));                                                       \
        return status_of(!ml_dsa_##set##_sign_internal(key, signature, signature_len, message,     \
                                                       len, prefix, sizeof(prefix), seed));        \
    }                                                                                              \
                                                                                                   \
    OQS_STATUS OQS_SIG_ml_dsa_##set##_verify(const uint8_t *message, size_t len,                   \
                                             const uint8_t *signature, size_t signature_len,       \
                                             const uint8_t *key)                                   \
    {                                                                                              \
        return status_of(                                                                          \
            !ml_dsa_##set##_verify(key, signature, signature_len, message, len, NULL, 0));         \
    }

REPLACE_ML_DSA(44)
REPLACE_ML_DSA(65)
REPLACE_ML_DSA(87)
