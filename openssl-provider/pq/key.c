// SPDX-License-Identifier: MIT
#include "key.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "params.h"

const char *const part_names[PARTS] = {PARAM_SEED, OSSL_PKEY_PARAM_PRIV_KEY,
                                       OSSL_PKEY_PARAM_PUB_KEY};

struct key *key_new(struct software *software, const struct scheme *scheme)
{
    const struct lengths lengths = scheme_lengths(scheme);
    struct key *key = malloc(sizeof(*key) + lengths.public_key);

    if (!key) {
        (void)FAIL(software->errors, REASON_NO_MEMORY);
        return NULL;
    }
    *key = (struct key){
        .software = software,
        .scheme = scheme,
        .calls = software->keys[scheme - schemes],
        .len = {lengths.seed, lengths.private_key, lengths.public_key},
        .bytes[PUBLIC] = key->public_bytes,
    };
    return key;
}

static void free_twin(const struct key *key, void *twin)
{
    if (twin) {
        FUNCTION(key->calls, keymgmt_free, KEYMGMT_FREE)(twin);
    }
}

void key_clear(struct key *key)
{
    if (key->bytes[SEED]) {
        FUNCTION(key->software->core, CRYPTO_secure_clear_free, CRYPTO_SECURE_CLEAR_FREE)
        (key->bytes[SEED], key->len[SEED] + key->len[PRIVATE], __FILE__, __LINE__);
    }
    key->bytes[SEED] = key->bytes[PRIVATE] = NULL;
    memset(key->has, 0, sizeof(key->has));
    free_twin(key, atomic_exchange(&key->twin, NULL));
}

void key_free(void *key)
{
    if (key) {
        key_clear(key);
    }
    free(key);
}

bool key_make_room_for_secrets(struct key *key)
{
    if (!key->bytes[SEED]) {
        key->bytes[SEED] =
            FUNCTION(key->software->core, CRYPTO_secure_malloc,
                     CRYPTO_SECURE_MALLOC)(key->len[SEED] + key->len[PRIVATE], __FILE__, __LINE__);
    }
    if (!key->bytes[SEED]) {
        return FAIL(key->software->errors, REASON_NO_MEMORY);
    }
    key->bytes[PRIVATE] = key->bytes[SEED] + key->len[SEED];
    return true;
}

static bool is_selected(int selection, enum part part)
{
    return selection &
           (part == PUBLIC ? OSSL_KEYMGMT_SELECT_PUBLIC_KEY : OSSL_KEYMGMT_SELECT_PRIVATE_KEY);
}

// Gives whether there is any such part.
static bool list_parts(const struct key *key, int selection, OSSL_PARAM params[PARTS + 1])
{
    size_t count = 0;

    for (enum part part = 0; part < PARTS; part++) {
        if (key->has[part] && is_selected(selection, part)) {
            params[count++] = (OSSL_PARAM)OSSL_PARAM_octet_string(part_names[part],
                                                                  key->bytes[part], key->len[part]);
        }
    }
    params[count] = (OSSL_PARAM)OSSL_PARAM_END;
    return count;
}

void *key_twin(struct key *key)
{
    OSSL_PARAM params[PARTS + 1];
    void *first = key->twin;

    if (first) {
        return first;
    }
    void *twin = FUNCTION(key->calls, keymgmt_new, KEYMGMT_NEW)(key->software->context);

    if (twin && list_parts(key, OSSL_KEYMGMT_SELECT_KEYPAIR, params) &&
        !FUNCTION(key->calls, keymgmt_import, KEYMGMT_IMPORT)(twin, OSSL_KEYMGMT_SELECT_KEYPAIR,
                                                              params)) {
        free_twin(key, twin);
        return NULL;
    }
    if (twin && !atomic_compare_exchange_strong(&key->twin, &first, twin)) {
        free_twin(key, twin);
        return first;
    }
    return twin;
}

static bool take_part(struct key *key, enum part part, const void *bytes)
{
    if (part != PUBLIC && !key_make_room_for_secrets(key)) {
        return false;
    }
    memcpy(key->bytes[part], bytes, key->len[part]);
    key->has[part] = true;
    return true;
}

static int take_parts(const OSSL_PARAM params[], void *data)
{
    struct key *key = data;

    memset(key->has, 0, sizeof(key->has));
    for (enum part part = 0; part < PARTS; part++) {
        const OSSL_PARAM *param = params_find(params, part_names[part]);

        if (param &&
            !(param_is_bytes(param, key->len[part]) && take_part(key, part, param->data))) {
            return 0;
        }
    }
    return key->has[PUBLIC];
}

bool key_copy_twin(struct key *key)
{
    if (FUNCTION(key->calls, keymgmt_export, KEYMGMT_EXPORT)(key->twin, OSSL_KEYMGMT_SELECT_KEYPAIR,
                                                             take_parts, key)) {
        return true;
    }
    key_clear(key);
    return false;
}

int key_expand_seed(struct key *key)
{
    const int number = key->scheme->number;
    uint8_t *const *at = key->bytes;
    const size_t *len = key->len;
    int status = key->scheme->family == ML_KEM
                     ? sha3pl_kem_keygen_derand(number, at[SEED], len[SEED], at[PUBLIC],
                                                len[PUBLIC], at[PRIVATE], len[PRIVATE])
                     : sha3pl_sig_keygen_derand(number, at[SEED], len[SEED], at[PUBLIC],
                                                len[PUBLIC], at[PRIVATE], len[PRIVATE]);

    if (status == 0) {
        key->has[PRIVATE] = key->has[PUBLIC] = true;
        key->has[SEED] = software_retains_seeds(key->software, key->scheme);
    }
    if (status == 0 && !key->has[SEED]) {
        explicit_bzero(at[SEED], len[SEED]);
    }
    return status;
}

void *key_duplicate(const void *from, int selection)
{
    const struct key *key = from;
    struct key *copy = key_new(key->software, key->scheme);

    if (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) {
        selection |= OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
    }
    for (enum part part = 0; copy && part < PARTS; part++) {
        if (key->has[part] && is_selected(selection, part) &&
            !take_part(copy, part, key->bytes[part])) {
            key_free(copy);
            return NULL;
        }
    }
    return copy;
}

int key_export(void *data, int selection, OSSL_CALLBACK *callback, void *argument)
{
    OSSL_PARAM params[PARTS + 1];
    struct key *key = data;

    if (key && list_parts(key, selection, params)) {
        return callback(params, argument);
    }
    void *twin = key ? key_twin(key) : NULL;

    return twin && FUNCTION(key->calls, keymgmt_export, KEYMGMT_EXPORT)(twin, selection, callback,
                                                                        argument);
}
