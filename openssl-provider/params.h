// SPDX-License-Identifier: MIT
// The few OSSL_PARAM calls that the provider needs. libcrypto's would tie the module to one soname.
#ifndef SHA3PL_PROVIDER_PARAMS_H
#define SHA3PL_PROVIDER_PARAMS_H

#include <openssl/core.h>
#include <stdbool.h>

// NULL if it is not there. `params` may be NULL too.
const OSSL_PARAM *params_find(const OSSL_PARAM *params, const char *key);

// Numbers are integers of 32 or 64 bits, with or without a sign. Each of these gives false for any
// other type, and for a value that does not fit.
bool param_read_size(const OSSL_PARAM *param, size_t *value);
bool param_read_int(const OSSL_PARAM *param, int *value);
bool param_write_size(OSSL_PARAM *param, size_t value);

// Whether it is a string of exactly so many bytes.
bool param_is_bytes(const OSSL_PARAM *param, size_t len);

// These give false for any other type, and if the bytes do not fit.
bool param_read_bytes(const OSSL_PARAM *param, void *to, size_t room, size_t *len);
bool param_write_bytes(OSSL_PARAM *param, const void *bytes, size_t len);

// These succeed if `key` is not asked for.
bool params_answer_size(OSSL_PARAM *params, const char *key, size_t value);
bool params_answer_text(OSSL_PARAM *params, const char *key, const char *lasting_text);

#endif
