// SPDX-License-Identifier: MIT
#include "schemes.h"

#define OID_OF_ML_KEM "2.16.840.1.101.3.4.4."
#define OID_OF_ML_DSA "2.16.840.1.101.3.4.3."
#define OID_OF_SLH_DSA OID_OF_ML_DSA

#define ROW(id, family, name, others, oid, bits, category)                                         \
    {SHA3PL_##id, family, name, name ":" others ":" OID_OF_##family #oid, oid, bits, category},

const struct scheme schemes[SCHEMES] = {EACH_SCHEME(ROW)};

struct lengths scheme_lengths(const struct scheme *scheme)
{
    if (scheme->family == ML_KEM) {
        const struct sha3pl_kem_sizes *kem = sha3pl_kem_sizes(scheme->number);

        return (struct lengths){SHA3PL_KEM_KEYGEN_SEED, kem->secret_key, kem->public_key,
                                kem->ciphertext};
    }
    const struct sha3pl_sig_sizes *sig = sha3pl_sig_sizes(scheme->number);

    return (struct lengths){sig->keygen_seed, sig->secret_key, sig->public_key, sig->signature};
}
