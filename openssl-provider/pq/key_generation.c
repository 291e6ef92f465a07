// SPDX-License-Identifier: MIT
#include <stdlib.h>
#include <string.h>

#include "common/random.h"
#include "key.h"
#include "params.h"

struct generation {
    struct software *software;
    const struct scheme *scheme;
    int selection;
    // The caller's seed, if its length is not 0.
    uint8_t seed[SHA3PL_SIG_MAX_KEYGEN_SEED];
    size_t seed_len;
};

void generation_free(void *generation)
{
    if (generation) {
        explicit_bzero(generation, sizeof(struct generation));
    }
    free(generation);
}

// As in the default provider, a signature scheme's short seed is refused only when it is used.
int generation_set_params(void *data, const OSSL_PARAM params[])
{
    struct generation *generation = data;
    const OSSL_PARAM *seed = params_find(params, PARAM_SEED);
    const enum family family = generation->scheme->family;
    const size_t most =
        family == SLH_DSA ? sizeof(generation->seed) : scheme_lengths(generation->scheme).seed;

    if (!seed) {
        return 1;
    }
    generation->seed_len = 0;
    if ((family == ML_KEM && seed->data_size != most) ||
        !param_read_bytes(seed, generation->seed, most, &generation->seed_len)) {
        return FAIL(generation->software->errors, REASON_BAD_SEED);
    }
    return 1;
}

void *generation_new(struct software *software, const struct scheme *scheme, int selection,
                     const OSSL_PARAM params[])
{
    const int useful = OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS | OSSL_KEYMGMT_SELECT_PRIVATE_KEY;

    if (scheme->family == ML_KEM && !(selection & useful)) {
        return NULL;
    }
    struct generation *generation = malloc(sizeof(*generation));

    if (!generation) {
        (void)FAIL(software->errors, REASON_NO_MEMORY);
        return NULL;
    }
    *generation =
        (struct generation){.software = software, .scheme = scheme, .selection = selection};
    if (!generation_set_params(generation, params)) {
        generation_free(generation);
        return NULL;
    }
    return generation;
}

static bool generate_in_software(struct key *key, struct generation *generation)
{
    OSSL_PARAM params[] = {
        OSSL_PARAM_octet_string(PARAM_SEED, generation->seed, generation->seed_len),
        OSSL_PARAM_END,
    };
    void *theirs = FUNCTION(key->calls, keymgmt_gen_init, KEYMGMT_GEN_INIT)(
        key->software->context, generation->selection, generation->seed_len ? params : NULL);

    key_clear(key);
    if (theirs) {
        key->twin = FUNCTION(key->calls, keymgmt_gen, KEYMGMT_GEN)(theirs, NULL, NULL);
        FUNCTION(key->calls, keymgmt_gen_cleanup, KEYMGMT_GEN_CLEANUP)(theirs);
    }
    return key->twin && key_copy_twin(key);
}

static bool generate(struct key *key, struct generation *generation)
{
    int status = 0;

    if (generation->seed_len && generation->seed_len != key->len[SEED]) {
        return generate_in_software(key, generation);
    }
    if (!key_make_room_for_secrets(key)) {
        return false;
    }
    if (generation->seed_len) {
        memcpy(key->bytes[SEED], generation->seed, generation->seed_len);
    } else {
        status = sha3pl_draw(key->bytes[SEED], key->len[SEED]);
    }
    status = status ? status : key_expand_seed(key);
    return status == 0 || (software_may_stand_in(key->software, key->scheme, status) &&
                           generate_in_software(key, generation));
}

void *generation_run(void *data, OSSL_CALLBACK *progress, void *argument)
{
    struct generation *generation = data;
    const bool is_kem = generation->scheme->family == ML_KEM;
    const int halves = generation->selection & OSSL_KEYMGMT_SELECT_KEYPAIR;

    (void)progress;
    (void)argument;
    if (is_kem && halves == OSSL_KEYMGMT_SELECT_PUBLIC_KEY) {
        return NULL;
    }
    struct key *key = key_new(generation->software, generation->scheme);

    // ML-KEM's "parameters" are an empty key.
    if (!key || (is_kem && !halves)) {
        return key;
    }
    if (!generate(key, generation)) {
        key_free(key);
        key = NULL;
    }
    // Its seed is for one key only, as in the default provider.
    if (is_kem) {
        explicit_bzero(generation->seed, sizeof(generation->seed));
        generation->seed_len = 0;
    }
    return key;
}
