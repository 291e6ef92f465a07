// SPDX-License-Identifier: MIT
#include "checks/signatures.h"

#include <errno.h>
#include <linux/sha3pl.h>
#include <sha3pl.h>

#include "checks/engine.h"
#include "inventory.h"
#include "report.h"

#define LONGEST_ML_DSA_SIGNATURE 4627

// What liboqs or OpenSSL makes of the bytes from 0 up as a seed: the SHA3-256 of the public key,
// the secret key and, for ML-DSA, the deterministic signature of an empty message.
static const struct {
    enum sha3pl_sig sig;
    const char *digest;
} answers[] = {
    {SHA3PL_ML_DSA_44, "069b651ca27d4a206bf084b681cb7b82f208038722e061d909026584c7e0080a"},
    {SHA3PL_ML_DSA_65, "759738fa82eb1145bebc86867e7ca0ee1cfabfc7fee282d889f8c3eb4c7034c6"},
    {SHA3PL_ML_DSA_87, "e55fd3270ff8c458e35d8b06cdad9581b213b47f2761b9faea7a9c6167c99a2d"},
    {SHA3PL_SLH_DSA_SHAKE_128F, "e884720280e86d01899100df816a601b4a23cf785ffdc772f43fb9f86d9a52eb"},
};

// Returns NULL if the scheme is right.
static const char *fault_of(enum sha3pl_sig sig, const char *answer)
{
    const struct sha3pl_sig_sizes size = *sha3pl_sig_sizes(sig);
    const struct sha3pl_message empty = {0};
    uint8_t all[SHA3PL_SIG_MAX_PUBLIC_KEY + SHA3PL_SIG_MAX_SECRET_KEY + LONGEST_ML_DSA_SIGNATURE];
    uint8_t seed[SHA3PL_SIG_MAX_KEYGEN_SEED];
    uint8_t *secret_key = all + size.public_key;
    uint8_t *end = secret_key + size.secret_key;

    for (size_t i = 0; i < sizeof(seed); i++) {
        seed[i] = i;
    }
    int status = sha3pl_sig_keygen_derand(sig, seed, size.keygen_seed, all, size.public_key,
                                          secret_key, size.secret_key);

    if (status != 0 || size.signature > LONGEST_ML_DSA_SIGNATURE) {
        return engine_fault(status, all, end - all, answer);
    }
    status = sha3pl_sig_sign_deterministic(sig, secret_key, size.secret_key, &empty, end,
                                           size.signature);
    if (status == 0) {
        status = sha3pl_sig_verify(sig, all, size.public_key, &empty, end, size.signature);
    }
    if (status == 0) {
        const struct sha3pl_message other = {.bytes = seed, .len = 1};

        status = sha3pl_sig_verify(sig, all, size.public_key, &other, end, size.signature);
        if (status == 0) {
            return "it accepts the signature of another message";
        }
        status = status == -EBADMSG ? 0 : status;
    }
    return engine_fault(status, all, end + size.signature - all, answer);
}

void check_signatures(void)
{
    struct sha3pl_info info;
    unsigned right = 0;

    if (!inventory_ask(&info) || !(info.hw_schemes >> SHA3PL_SCHEME_ML_DSA_44)) {
        return;
    }
    for (size_t i = 0; i < sizeof(answers) / sizeof(answers[0]); i++) {
        if (!(info.hw_schemes >> answers[i].sig & 1)) {
            continue;
        }
        const char *fault = fault_of(answers[i].sig, answers[i].digest);

        if (fault) {
            report(FAILED, "signatures", "%s: %s", sha3pl_sig_name(answers[i].sig), fault);
            return;
        }
        right++;
    }
    report(PASSED, "signatures", "%u sets of ML-DSA and SLH-DSA give known answers, in hardware",
           right);
}
