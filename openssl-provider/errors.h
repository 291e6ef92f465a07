// SPDX-License-Identifier: MIT
// Puts errors on the queue of the libcrypto that loaded the provider.
#ifndef SHA3PL_PROVIDER_ERRORS_H
#define SHA3PL_PROVIDER_ERRORS_H

#include <openssl/core_dispatch.h>

enum reason {
    REASON_NO_MEMORY = 1,
    REASON_BAD_BUFFER,
    REASON_BAD_LENGTH,
    REASON_NO_LENGTH,
    REASON_OUTPUT_BEGUN,
    REASON_HARDWARE_REQUIRED,
    REASON_BAD_SEED,
    REASON_BAD_CONTEXT,
    REASON_BAD_SWITCH,
    REASON_MISSING_KEY,
    REASON_NO_DIGEST,
    REASON_NO_PIECES,
    REASON_NO_MESSAGE,
};

struct errors {
    const OSSL_CORE_HANDLE *handle;
    OSSL_FUNC_core_new_error_fn *new_error;
    OSSL_FUNC_core_set_error_debug_fn *set_debug;
    OSSL_FUNC_core_vset_error_fn *set_error;
};

// Gives 0, which is failure to OpenSSL.
#define FAIL(errors, reason) (errors_raise(errors, __FILE__, __LINE__, __func__, reason), 0)

void errors_raise(const struct errors *errors, const char *file, int line, const char *function,
                  int reason, ...);

OSSL_FUNC_provider_get_reason_strings_fn errors_reasons;

#endif
