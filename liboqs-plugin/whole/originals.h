// SPDX-License-Identifier: MIT
// liboqs's own functions, which the plugin stands in front of. found.c looks them up for the shared
// plugin, and wrapped.c has them from the linker for the archive. The archive's link flags, in
// CMakeLists.txt, name the same functions.
#ifndef SHA3PL_OQS_ORIGINALS_H
#define SHA3PL_OQS_ORIGINALS_H

#include "pq/kem/job.h"
#include "pq/sig/schemes.h"

// Of the library's KEMs, liboqs has the first so many.
#define KEM_SCHEMES SHA3PL_KYBER_1024

// liboqs has these for each KEM, by such names as OQS_KEM_ml_kem_768_encaps. Kyber has no
// derandomised calls that work, and encaps_derand came with liboqs 0.15.
enum kem_call {
    KEM_keypair,
    KEM_keypair_derand,
    KEM_encaps,
    KEM_encaps_derand,
    KEM_decaps,
    KEM_CALLS
};

#define KYBER_CALLS(X, name, kem) X(name, kem, keypair) X(name, kem, encaps) X(name, kem, decaps)
#define ML_KEM_CALLS(X, name, kem)                                                                 \
    KYBER_CALLS(X, name, kem) X(name, kem, keypair_derand) X(name, kem, encaps_derand)

// Applies X(the scheme's name in liboqs, its enum sha3pl_kem, the call) to each.
#define EACH_KEM_CALL(X)                                                                           \
    ML_KEM_CALLS(X, ml_kem_512, SHA3PL_ML_KEM_512)                                                 \
    ML_KEM_CALLS(X, ml_kem_768, SHA3PL_ML_KEM_768)                                                 \
    ML_KEM_CALLS(X, ml_kem_1024, SHA3PL_ML_KEM_1024)                                               \
    KYBER_CALLS(X, kyber_512, SHA3PL_KYBER_512)                                                    \
    KYBER_CALLS(X, kyber_768, SHA3PL_KYBER_768)                                                    \
    KYBER_CALLS(X, kyber_1024, SHA3PL_KYBER_1024)

// The same for signatures, such as OQS_SIG_ml_dsa_65_sign. SLH-DSA came with liboqs 0.15, and
// SPHINCS+ went with 0.16.
enum sig_call {
    SIG_keypair,
    SIG_sign,
    SIG_sign_with_ctx_str,
    SIG_verify,
    SIG_verify_with_ctx_str,
    SIG_CALLS
};

#define SCHEME_CALLS(X, name, sig)                                                                 \
    X(name, sig, keypair)                                                                          \
    X(name, sig, sign)                                                                             \
    X(name, sig, sign_with_ctx_str) X(name, sig, verify) X(name, sig, verify_with_ctx_str)
#define HASH_BASED_CALLS(X, set, SET)                                                              \
    SCHEME_CALLS(X, slh_dsa_pure_shake_##set, SHA3PL_SLH_DSA_SHAKE_##SET)                          \
    SCHEME_CALLS(X, sphincs_shake_##set##_simple, SHA3PL_SPHINCS_SHAKE_##SET)

#define EACH_SIG_CALL(X)                                                                           \
    SCHEME_CALLS(X, ml_dsa_44, SHA3PL_ML_DSA_44)                                                   \
    SCHEME_CALLS(X, ml_dsa_65, SHA3PL_ML_DSA_65)                                                   \
    SCHEME_CALLS(X, ml_dsa_87, SHA3PL_ML_DSA_87)                                                   \
    HASH_BASED_CALLS(X, 128s, 128S)                                                                \
    HASH_BASED_CALLS(X, 128f, 128F)                                                                \
    HASH_BASED_CALLS(X, 192s, 192S)                                                                \
    HASH_BASED_CALLS(X, 192f, 192F)                                                                \
    HASH_BASED_CALLS(X, 256s, 256S)                                                                \
    HASH_BASED_CALLS(X, 256f, 256F)

// Each function has a number.
enum {
    ORIGINAL_VERSION,
    ORIGINAL_KEM_NEW,
    ORIGINAL_SIG_NEW,
    ORIGINAL_RANDOMBYTES,
    // The OQS_randombytes that liboqs would call: its own, unless the program defines one.
    ORIGINAL_DRAW,
    FIRST_KEM_CALL,
    FIRST_SIG_CALL = FIRST_KEM_CALL + (KEM_SCHEMES * KEM_CALLS),
    ORIGINALS = FIRST_SIG_CALL + (SIG_SCHEMES * SIG_CALLS),
};

#define KEM_ORIGINAL(kem, call) (FIRST_KEM_CALL + (((int)(kem) - 1) * KEM_CALLS) + (int)(call))
#define SIG_ORIGINAL(sig, call)                                                                    \
    (FIRST_SIG_CALL + (((int)(sig) - SIG_FIRST) * SIG_CALLS) + (int)(call))

// Cast it to its true type to call it.
typedef void any_function(void);

// The function of that number, or NULL if liboqs lacks it. `caller` is an address in the code that
// called the plugin: in a process with several copies of liboqs, it tells which one was meant.
any_function *sha3pl_oqs_original(int number, const void *caller);

#endif
