// SPDX-License-Identifier: MIT
// The life and the parameters of a context for signing or verifying.
#include <stdlib.h>
#include <string.h>

#include "params.h"
#include "signature.h"

static bool keep_signature(struct signing *signing, const void *bytes, size_t len)
{
    free(signing->signature);
    signing->signature = malloc(len + 1);
    signing->signature_len = signing->signature ? len : 0;
    if (!signing->signature) {
        return FAIL(signing->software->errors, REASON_NO_MEMORY);
    }
    memcpy(signing->signature, bytes, len);
    return true;
}

void signing_free(void *data)
{
    struct signing *signing = data;

    if (signing) {
        free(signing->signature);
        explicit_bzero(signing->seed, sizeof(signing->seed));
        sha3pl_wipe(&signing->mu);
    }
    free(signing);
}

void *signing_duplicate(void *data)
{
    const struct signing *from = data;
    struct signing *copy = malloc(sizeof(*copy));

    if (!copy) {
        (void)FAIL(from->software->errors, REASON_NO_MEMORY);
        return NULL;
    }
    *copy = *from;
    copy->signature = NULL;
    if (from->signature && !keep_signature(copy, from->signature, from->signature_len)) {
        signing_free(copy);
        return NULL;
    }
    return copy;
}

void *signing_new(struct software *software, const struct scheme *scheme)
{
    return signing_duplicate(
        &(struct signing){.software = software, .scheme = scheme, .encodes = 1});
}

static bool read_switch(const OSSL_PARAM params[], const char *name, int *value)
{
    const OSSL_PARAM *param = params_find(params, name);

    return !param || param_read_int(param, value);
}

int signing_set_params(void *data, const OSSL_PARAM params[])
{
    struct signing *signing = data;
    const struct errors *errors = signing->software->errors;
    const bool is_ml_dsa = signing->scheme->family == ML_DSA;
    const size_t seed_len = sha3pl_sig_sizes(signing->scheme->number)->sign_seed;
    const OSSL_PARAM *param = params_find(params, PARAM_CONTEXT);

    if (param) {
        signing->context_len = 0;
        if (!param_read_bytes(param, signing->context, sizeof(signing->context),
                              &signing->context_len)) {
            return FAIL(errors, REASON_BAD_CONTEXT);
        }
    }
    param = params_find(params, PARAM_TEST_ENTROPY);
    if (param) {
        signing->seed_len = 0;
        if (!param_is_bytes(param, seed_len) ||
            !param_read_bytes(param, signing->seed, seed_len, &signing->seed_len)) {
            return FAIL(errors, REASON_BAD_SEED);
        }
    }
    if (!read_switch(params, PARAM_DETERMINISTIC, &signing->deterministic) ||
        !read_switch(params, PARAM_ENCODING, &signing->encodes) ||
        (is_ml_dsa && !read_switch(params, PARAM_MU, &signing->takes_mu))) {
        return FAIL(errors, REASON_BAD_SWITCH);
    }
    param = is_ml_dsa ? params_find(params, PARAM_SIGNATURE) : NULL;
    if (param && !param_is_bytes(param, param->data_size)) {
        return FAIL(errors, REASON_BAD_BUFFER);
    }
    return !param || keep_signature(signing, param->data, param->data_size);
}

// An AlgorithmIdentifier, in DER: a sequence that holds only the scheme's OID.
int signing_get_params(void *data, OSSL_PARAM params[])
{
    const struct signing *signing = data;
    const uint8_t identifier[] = {
        0x30, 11, 0x06, 9, 0x60, 0x86, 0x48, 1, 101, 3, 4, 3, signing->scheme->last_of_oid,
    };
    OSSL_PARAM *param = (OSSL_PARAM *)params_find(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID);

    return !param || param_write_bytes(param, identifier, sizeof(identifier)) ||
           FAIL(signing->software->errors, REASON_BAD_BUFFER);
}

// Without a key, it goes on with the last one.
int signing_begin(void *data, void *key, const OSSL_PARAM params[])
{
    struct signing *signing = data;

    signing->key = key ? key : signing->key;
    if (!signing->key || signing->key->scheme != signing->scheme) {
        signing->key = NULL;
        return FAIL(signing->software->errors, REASON_MISSING_KEY);
    }
    signing->takes_mu = 0;
    signing->is_streaming = false;
    return signing_set_params(signing, params);
}

int signing_begin_with_digest(void *data, const char *digest, void *key, const OSSL_PARAM params[])
{
    const struct signing *signing = data;

    if (digest && *digest) {
        return FAIL(signing->software->errors, REASON_NO_DIGEST);
    }
    return signing_begin(data, key, params);
}
