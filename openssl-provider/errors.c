// SPDX-License-Identifier: MIT
#include "errors.h"

#include <stddef.h>

// Variadic only because there is no other way to make the va_list that OpenSSL takes.
void errors_raise(const struct errors *errors, const char *file, int line, const char *function,
                  int reason, ...)
{
    va_list none;

    va_start(none, reason);
    errors->new_error(errors->handle);
    errors->set_debug(errors->handle, file, line, function);
    errors->set_error(errors->handle, reason, NULL, none);
    va_end(none);
}

const OSSL_ITEM *errors_reasons(void *provider)
{
    static const OSSL_ITEM reasons[] = {
        {REASON_NO_MEMORY, "out of memory"},
        {REASON_BAD_BUFFER, "a buffer is null, or its length is wrong"},
        {REASON_BAD_LENGTH, "xoflen must be an integer that a size_t can hold"},
        {REASON_NO_LENGTH, "SHAKE needs an output length: set xoflen"},
        {REASON_OUTPUT_BEGUN, "the hash has given output already"},
        {REASON_HARDWARE_REQUIRED, "hardware is required, and the accelerator did not do the work"},
        {REASON_BAD_SEED, "invalid seed length"},
        {REASON_BAD_CONTEXT, "the context string must be at most 255 bytes"},
        {REASON_BAD_SWITCH, "deterministic, message-encoding and mu must be integers"},
        {REASON_MISSING_KEY, "missing key"},
        {REASON_NO_DIGEST, "invalid digest: this scheme hashes the message itself"},
        {REASON_NO_PIECES, "mu cannot be given in pieces"},
        {REASON_NO_MESSAGE, "no part of a message has been given"},
        {0, NULL},
    };

    (void)provider;
    return reasons;
}
