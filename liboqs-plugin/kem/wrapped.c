// SPDX-License-Identifier: MIT
// The archive's originals. With --wrap=NAME, the linker gives liboqs's NAME the name __real_NAME.
#include <oqs/common.h>

#include "originals.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
any_function __real_OQS_randombytes;
// This one also draws every KEM that liboqs has out of its archive. The weak names would not.
any_function __real_OQS_KEM_new;
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#define DECLARE(name, kem, call) __attribute__((weak)) any_function __real_OQS_KEM_##name##_##call;
#define ROW(name, kem, call) [ORIGINAL(kem, CALL_##call)] = __real_OQS_KEM_##name##_##call,

EACH_CALL(DECLARE)

any_function *sha3pl_oqs_original(int number, const void *caller)
{
    static any_function *const originals[ORIGINALS] = {
        [ORIGINAL_VERSION] = (any_function *)OQS_version,
        [ORIGINAL_KEM_NEW] = __real_OQS_KEM_new,
        [ORIGINAL_RANDOMBYTES] = __real_OQS_randombytes,
        [ORIGINAL_DRAW] = __real_OQS_randombytes,
        EACH_CALL(ROW)};

    (void)caller;
    return originals[number];
}
