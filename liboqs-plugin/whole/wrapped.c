// SPDX-License-Identifier: MIT
// The archive's originals. With --wrap=NAME, the linker gives liboqs's NAME the name __real_NAME.
#include <oqs/common.h>

#include "originals.h"

#define WEAK __attribute__((weak)) any_function

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
any_function __real_OQS_randombytes;
WEAK __real_OQS_KEM_new;
WEAK __real_OQS_SIG_new;
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#define DECLARE_KEM(name, kem, call) WEAK __real_OQS_KEM_##name##_##call;
#define DECLARE_SIG(name, sig, call) WEAK __real_OQS_SIG_##name##_##call;
#define KEM_ROW(name, kem, call) [KEM_ORIGINAL(kem, KEM_##call)] = __real_OQS_KEM_##name##_##call,
#define SIG_ROW(name, sig, call) [SIG_ORIGINAL(sig, SIG_##call)] = __real_OQS_SIG_##name##_##call,

EACH_KEM_CALL(DECLARE_KEM)
EACH_SIG_CALL(DECLARE_SIG)

any_function *sha3pl_oqs_original(int number, const void *caller)
{
    static any_function *const originals[ORIGINALS] = {
        [ORIGINAL_VERSION] = (any_function *)OQS_version,
        [ORIGINAL_KEM_NEW] = __real_OQS_KEM_new,
        [ORIGINAL_SIG_NEW] = __real_OQS_SIG_new,
        [ORIGINAL_RANDOMBYTES] = __real_OQS_randombytes,
        [ORIGINAL_DRAW] = __real_OQS_randombytes,
        EACH_KEM_CALL(KEM_ROW) EACH_SIG_CALL(SIG_ROW)};

    (void)caller;
    return originals[number];
}
