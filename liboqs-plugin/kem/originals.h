// SPDX-License-Identifier: MIT
// liboqs's own functions, which the plugin stands in front of. found.c looks them up for the shared
// plugin, and wrapped.c has them from the linker for the archive.
#ifndef SHA3PL_OQS_ORIGINALS_H
#define SHA3PL_OQS_ORIGINALS_H

#include "pq/engine.h"

// liboqs has these for each scheme, by such names as OQS_KEM_ml_kem_768_encaps. Kyber has no
// derandomised calls that work, and encaps_derand came with liboqs 0.15.
enum call {
    CALL_keypair,
    CALL_keypair_derand,
    CALL_encaps,
    CALL_encaps_derand,
    CALL_decaps,
    CALLS
};

#define KYBER_CALLS(X, name, kem) X(name, kem, keypair) X(name, kem, encaps) X(name, kem, decaps)
#define ML_KEM_CALLS(X, name, kem)                                                                 \
    KYBER_CALLS(X, name, kem) X(name, kem, keypair_derand) X(name, kem, encaps_derand)

// Applies X(the scheme's name in liboqs, its enum sha3pl_kem, the call) to each. The archive's link
// flags, in CMakeLists.txt, name the same functions.
#define EACH_CALL(X)                                                                               \
    ML_KEM_CALLS(X, ml_kem_512, SHA3PL_ML_KEM_512)                                                 \
    ML_KEM_CALLS(X, ml_kem_768, SHA3PL_ML_KEM_768)                                                 \
    ML_KEM_CALLS(X, ml_kem_1024, SHA3PL_ML_KEM_1024)                                               \
    KYBER_CALLS(X, kyber_512, SHA3PL_KYBER_512)                                                    \
    KYBER_CALLS(X, kyber_768, SHA3PL_KYBER_768)                                                    \
    KYBER_CALLS(X, kyber_1024, SHA3PL_KYBER_1024)

// Each function has a number.
enum {
    ORIGINAL_VERSION,
    ORIGINAL_KEM_NEW,
    ORIGINAL_RANDOMBYTES,
    // The OQS_randombytes that liboqs would call: its own, unless the program defines one.
    ORIGINAL_DRAW,
    FIRST_CALL,
    ORIGINALS = FIRST_CALL + (KEM_SCHEMES * CALLS),
};

#define ORIGINAL(kem, call) (FIRST_CALL + (((kem) - 1) * CALLS) + (call))

// Cast it to its true type to call it.
typedef void any_function(void);

// The function of that number, or NULL if liboqs lacks it. `caller` is an address in the code that
// called the plugin: in a process with several copies of liboqs, it tells which one was meant.
any_function *sha3pl_oqs_original(int number, const void *caller);

#endif
