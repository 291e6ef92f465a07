// SPDX-License-Identifier: MIT
// What OpenSSL asks about a key. The usual questions are answered here, and the rest by its twin.
#include <limits.h>
#include <string.h>

#include "key.h"
#include "params.h"

int key_has(const void *data, int selection)
{
    const struct key *key = data;

    return key && (key->has[PRIVATE] || !(selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY)) &&
           (key->has[PUBLIC] || !(selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY));
}

int key_match(const void *one, const void *other, int selection)
{
    struct key *a = (struct key *)one;
    struct key *b = (struct key *)other;

    if (!a || !b || a->scheme != b->scheme) {
        return 0;
    }
    if (!(selection & OSSL_KEYMGMT_SELECT_KEYPAIR)) {
        return 1;
    }
    if (selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY && a->has[PUBLIC] && b->has[PUBLIC]) {
        return memcmp(a->bytes[PUBLIC], b->bytes[PUBLIC], a->len[PUBLIC]) == 0;
    }
    return key_twin(a) && key_twin(b) &&
           FUNCTION(a->calls, keymgmt_match, KEYMGMT_MATCH)(a->twin, b->twin, selection);
}

// A public key has had all its checks at import.
int key_validate(const void *data, int selection, int depth)
{
    struct key *key = (struct key *)data;

    if (!key_has(key, selection)) {
        return 0;
    }
    if (!(selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY)) {
        return 1;
    }
    return key_twin(key) &&
           FUNCTION(key->calls, keymgmt_validate, KEYMGMT_VALIDATE)(key->twin, selection, depth);
}

// PARTS if that name is no part's.
static enum part part_named(const struct key *key, const char *name)
{
    enum part part = 0;

    if (key->scheme->family == ML_KEM && strcmp(name, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY) == 0) {
        return PUBLIC;
    }
    while (part < PARTS && strcmp(name, part_names[part]) != 0) {
        part++;
    }
    return part;
}

// ML-KEM's "bits" is the number in its name: 256 for each 384 bytes of its vector.
static size_t bits_of(const struct key *key)
{
    return key->scheme->family == ML_KEM ? key->len[PUBLIC] / 384 * 256
                                         : key->len[PUBLIC] * CHAR_BIT;
}

// Gives false if the default provider must be asked.
static bool answer(const struct key *key, OSSL_PARAM *param, const OSSL_PARAM *askable)
{
    const struct {
        const char *name;
        size_t value;
    } figures[] = {
        {OSSL_PKEY_PARAM_BITS, bits_of(key)},
        {OSSL_PKEY_PARAM_SECURITY_BITS, key->scheme->security_bits},
        {OSSL_PKEY_PARAM_MAX_SIZE, scheme_lengths(key->scheme).output},
        {PARAM_SECURITY_CATEGORY, key->scheme->category},
    };

    if (!params_find(askable, param->key)) {
        return true;
    }
    for (size_t i = 0; i < sizeof(figures) / sizeof(figures[0]); i++) {
        if (strcmp(param->key, figures[i].name) == 0) {
            return param_write_size(param, figures[i].value);
        }
    }
    // An empty name: the scheme hashes the message itself.
    if (strcmp(param->key, OSSL_PKEY_PARAM_MANDATORY_DIGEST) == 0 &&
        param->data_type == OSSL_PARAM_UTF8_STRING && param->data && param->data_size) {
        *(char *)param->data = '\0';
        param->return_size = 0;
        return true;
    }
    const enum part part = part_named(key, param->key);

    return part < PARTS &&
           (!key->has[part] || param_write_bytes(param, key->bytes[part], key->len[part]));
}

int key_get_params(void *data, OSSL_PARAM params[])
{
    struct key *key = data;
    const OSSL_PARAM *askable = FUNCTION(key->calls, keymgmt_gettable_params,
                                         KEYMGMT_GETTABLE_PARAMS)(key->software->context);

    for (OSSL_PARAM *param = params; param && param->key; param++) {
        if (!answer(key, param, askable)) {
            return key_twin(key) &&
                   FUNCTION(key->calls, keymgmt_get_params, KEYMGMT_GET_PARAMS)(key->twin, params);
        }
    }
    return 1;
}
