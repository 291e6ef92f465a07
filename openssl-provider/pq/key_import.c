// SPDX-License-Identifier: MIT
// Gives a key its bytes. Those that pass the checks here would pass the default provider's too.
// Any others go to that provider, so nothing here refuses a key.
#include <errno.h>
#include <string.h>

#include "common/secret.h"
#include "key.h"
#include "params.h"

#define ML_KEM_Q 3329
// ML-KEM's public key ends with a seed. Its private key is a vector, the public key, and this much.
#define AFTER_VECTOR 32
#define AFTER_PUBLIC_KEY 64

// What an attempt at a quick import gives, besides 0 and the engine's errors.
#define NOT_PLAIN 1

// Whether each 12-bit coefficient is below q. It takes the same time for any, as they may be
// secret.
static bool is_reduced(const uint8_t *bytes, size_t len)
{
    int16_t below = -1;

    for (size_t i = 0; i < len / 3; i++) {
        const uint8_t *three = bytes + (3 * i);
        int16_t low = (int16_t)((three[0] | (three[1] & 0xf) << 8) - ML_KEM_Q);
        int16_t high = (int16_t)((three[1] >> 4 | three[2] << 4) - ML_KEM_Q);

        below = (int16_t)(below & low & high);
    }
    return below < 0;
}

static bool equals_if_given(const struct key *key, const uint8_t *const *given, enum part part)
{
    return !given[part] || secret_equal(given[part], key->bytes[part], key->len[part]);
}

static int take_public(struct key *key, const uint8_t *bytes)
{
    if (key->scheme->family == ML_KEM && !is_reduced(bytes, key->len[PUBLIC] - AFTER_VECTOR)) {
        return NOT_PLAIN;
    }
    memcpy(key->bytes[PUBLIC], bytes, key->len[PUBLIC]);
    key->has[PUBLIC] = true;
    return 0;
}

// The default provider's pairwise test. The engine checks the public key and its hash as it goes.
static int test_exchange(const struct key *key)
{
    const size_t len = scheme_lengths(key->scheme).output;
    uint8_t ciphertext[SHA3PL_KEM_MAX_CIPHERTEXT];
    uint8_t shared[2][SHA3PL_KEM_SHARED_SECRET];
    int status = sha3pl_kem_encaps(key->scheme->number, key->bytes[PUBLIC], key->len[PUBLIC],
                                   ciphertext, len, shared[0], sizeof(shared[0]));

    if (status == 0) {
        status = sha3pl_kem_decaps(key->scheme->number, key->bytes[PRIVATE], key->len[PRIVATE],
                                   ciphertext, len, shared[1], sizeof(shared[1]));
    }
    if (status == -EKEYREJECTED ||
        (status == 0 && !secret_equal(shared[0], shared[1], sizeof(shared[0])))) {
        status = NOT_PLAIN;
    }
    secret_wipe(shared, sizeof(shared));
    return status;
}

// ML-DSA's public key is not in its private key, and the engine has no program to find it.
static int take_private(struct key *key, const uint8_t *bytes)
{
    const bool is_kem = key->scheme->family == ML_KEM;

    if (key->scheme->family == ML_DSA) {
        return NOT_PLAIN;
    }
    const size_t before = key->len[PRIVATE] - key->len[PUBLIC] - (is_kem ? AFTER_PUBLIC_KEY : 0);

    memcpy(key->bytes[PRIVATE], bytes, key->len[PRIVATE]);
    memcpy(key->bytes[PUBLIC], key->bytes[PRIVATE] + before, key->len[PUBLIC]);
    key->has[PRIVATE] = key->has[PUBLIC] = true;
    if (!is_kem) {
        return 0;
    }
    return is_reduced(key->bytes[PRIVATE], before) ? test_exchange(key) : NOT_PLAIN;
}

// Finds the parts. Gives false if any is repeated or has the wrong length, or there is anything
// else.
static bool find_parts(const struct key *key, const OSSL_PARAM *param, const uint8_t **given)
{
    for (; param && param->key; param++) {
        enum part part = key->scheme->family == SLH_DSA ? PRIVATE : SEED;

        while (part < PARTS && strcmp(param->key, part_names[part]) != 0) {
            part++;
        }
        if (part < PARTS && !given[part] && param_is_bytes(param, key->len[part])) {
            given[part] = param->data;
        } else if (strcmp(param->key, OSSL_PKEY_PARAM_PROPERTIES) != 0) {
            return false;
        }
    }
    return true;
}

static int import_quickly(struct key *key, int selection, const OSSL_PARAM params[])
{
    const uint8_t *given[PARTS] = {NULL};

    if (!(selection & OSSL_KEYMGMT_SELECT_KEYPAIR) || !find_parts(key, params, given)) {
        return NOT_PLAIN;
    }
    if (!(selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) || !(given[SEED] || given[PRIVATE])) {
        return given[PUBLIC] ? take_public(key, given[PUBLIC]) : NOT_PLAIN;
    }
    if (!key_make_room_for_secrets(key)) {
        return NOT_PLAIN;
    }
    if (given[SEED]) {
        memcpy(key->bytes[SEED], given[SEED], key->len[SEED]);
    }
    int status = given[SEED] ? key_expand_seed(key) : take_private(key, given[PRIVATE]);

    if (status != 0) {
        return status;
    }
    return equals_if_given(key, given, PRIVATE) && equals_if_given(key, given, PUBLIC) ? 0
                                                                                       : NOT_PLAIN;
}

// Follows a call that may have changed the twin.
static int follow_twin(struct key *key, int succeeded)
{
    if (FUNCTION(key->calls, keymgmt_has, KEYMGMT_HAS)(key->twin, OSSL_KEYMGMT_SELECT_PUBLIC_KEY) &&
        (succeeded || key->has[PUBLIC])) {
        return key_copy_twin(key) && succeeded;
    }
    key_clear(key);
    return succeeded;
}

int key_import(void *data, int selection, const OSSL_PARAM params[])
{
    struct key *key = data;

    if (key && !key->has[PUBLIC]) {
        key_clear(key);
        int status = import_quickly(key, selection, params);

        if (status == 0) {
            return 1;
        }
        key_clear(key);
        if (status < 0 && !software_may_stand_in(key->software, key->scheme, status)) {
            return 0;
        }
    }
    return key && key_twin(key) &&
           follow_twin(key, FUNCTION(key->calls, keymgmt_import,
                                     KEYMGMT_IMPORT)(key->twin, selection, params));
}

// Only ML-KEM has this. A TLS server makes an empty key, and gives it the client's bytes here.
int key_set_params(void *data, const OSSL_PARAM params[])
{
    struct key *key = data;

    if (!key->has[PUBLIC] && params && params[0].key && !params[1].key &&
        strcmp(params[0].key, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY) == 0 &&
        param_is_bytes(params, key->len[PUBLIC])) {
        key_clear(key);
        if (take_public(key, params[0].data) == 0) {
            return 1;
        }
    }
    return key_twin(key) && follow_twin(key, FUNCTION(key->calls, keymgmt_set_params,
                                                      KEYMGMT_SET_PARAMS)(key->twin, params));
}
