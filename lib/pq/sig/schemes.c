// SPDX-License-Identifier: MIT
#include "schemes.h"

// FIPS 204, table 2.
#define ML_DSA(set, public_key, secret_key, signature)                                             \
    [SHA3PL_ML_DSA_##set - SIG_FIRST] = {"ML-DSA-" #set,                                           \
                                         {public_key, secret_key, signature, 32, 32},              \
                                         SHA3PL_SCHEME_ML_DSA_##set,                               \
                                         {0}}

#define HASH_BASED(sig, name, set, signature, n, ...)                                              \
    [(sig) - SIG_FIRST] = {name,                                                                   \
                           {(size_t)2 * (n), (size_t)4 * (n), signature, (size_t)3 * (n), n},      \
                           SHA3PL_SCHEME_SLH_DSA_##set,                                            \
                           {n, __VA_ARGS__}}

#define SLH_DSA_AND_SPHINCS(set, text, ...)                                                        \
    HASH_BASED(SHA3PL_SLH_DSA_SHAKE_##set, "SLH-DSA-SHAKE-" text, set, __VA_ARGS__),               \
        HASH_BASED(SHA3PL_SPHINCS_SHAKE_##set, "SPHINCS+-SHAKE-" text "-simple", set, __VA_ARGS__)

const struct sig_scheme sha3pl_sig_schemes[SIG_SCHEMES] = {
    ML_DSA(44, 1312, 2560, 2420),
    ML_DSA(65, 1952, 4032, 3309),
    ML_DSA(87, 2592, 4896, 4627),
    // A signature's length, then the members of struct slh_parameters.
    SLH_DSA_AND_SPHINCS(128S, "128s", 7856, 16, 7, 9, 12, 14, 3, 6),
    SLH_DSA_AND_SPHINCS(128F, "128f", 17088, 16, 22, 3, 6, 33, 3, 6),
    SLH_DSA_AND_SPHINCS(192S, "192s", 16224, 24, 7, 9, 14, 17, 3, 5),
    SLH_DSA_AND_SPHINCS(192F, "192f", 35664, 24, 22, 3, 8, 33, 3, 5),
    SLH_DSA_AND_SPHINCS(256S, "256s", 29792, 32, 8, 8, 14, 22, 4, 6),
    SLH_DSA_AND_SPHINCS(256F, "256f", 49856, 32, 17, 4, 9, 35, 4, 5),
};
