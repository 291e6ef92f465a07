// SPDX-License-Identifier: MIT
// The post-quantum schemes, by the names and figures that OpenSSL's default provider gives them.
#ifndef SHA3PL_PROVIDER_SCHEMES_H
#define SHA3PL_PROVIDER_SCHEMES_H

#include <sha3pl.h>

enum family { ML_KEM, ML_DSA, SLH_DSA };

// Applies X(its name here, its family, its name in OpenSSL, its other names, the last number of its
// OID, its security in bits, NIST's category) to each.
#define EACH_SCHEME(X)                                                                             \
    X(ML_KEM_512, ML_KEM, "ML-KEM-512", "MLKEM512:id-alg-ml-kem-512", 1, 128, 1)                   \
    X(ML_KEM_768, ML_KEM, "ML-KEM-768", "MLKEM768:id-alg-ml-kem-768", 2, 192, 3)                   \
    X(ML_KEM_1024, ML_KEM, "ML-KEM-1024", "MLKEM1024:id-alg-ml-kem-1024", 3, 256, 5)               \
    X(ML_DSA_44, ML_DSA, "ML-DSA-44", "MLDSA44:id-ml-dsa-44", 17, 128, 2)                          \
    X(ML_DSA_65, ML_DSA, "ML-DSA-65", "MLDSA65:id-ml-dsa-65", 18, 192, 3)                          \
    X(ML_DSA_87, ML_DSA, "ML-DSA-87", "MLDSA87:id-ml-dsa-87", 19, 256, 5)                          \
    X(SLH_DSA_SHAKE_128S, SLH_DSA, "SLH-DSA-SHAKE-128s", "id-slh-dsa-shake-128s", 26, 128, 1)      \
    X(SLH_DSA_SHAKE_128F, SLH_DSA, "SLH-DSA-SHAKE-128f", "id-slh-dsa-shake-128f", 27, 128, 1)      \
    X(SLH_DSA_SHAKE_192S, SLH_DSA, "SLH-DSA-SHAKE-192s", "id-slh-dsa-shake-192s", 28, 192, 3)      \
    X(SLH_DSA_SHAKE_192F, SLH_DSA, "SLH-DSA-SHAKE-192f", "id-slh-dsa-shake-192f", 29, 192, 3)      \
    X(SLH_DSA_SHAKE_256S, SLH_DSA, "SLH-DSA-SHAKE-256s", "id-slh-dsa-shake-256s", 30, 256, 5)      \
    X(SLH_DSA_SHAKE_256F, SLH_DSA, "SLH-DSA-SHAKE-256f", "id-slh-dsa-shake-256f", 31, 256, 5)

#define SCHEME_INDEX(id, ...) id,
enum { EACH_SCHEME(SCHEME_INDEX) SCHEMES };

struct scheme {
    // An enum sha3pl_kem or sha3pl_sig.
    int number;
    enum family family;
    const char *name;
    // With that one first, and colons between them.
    const char *all_names;
    uint8_t last_of_oid;
    size_t security_bits;
    size_t category;
};

extern const struct scheme schemes[SCHEMES];

// In bytes. The output is a ciphertext or a signature.
struct lengths {
    size_t seed;
    size_t private_key;
    size_t public_key;
    size_t output;
};

struct lengths scheme_lengths(const struct scheme *scheme);

static inline enum sha3pl_work scheme_work(const struct scheme *scheme)
{
    return scheme->family == ML_KEM ? SHA3PL_WORK_KEM : SHA3PL_WORK_SIGNATURE;
}

#endif
