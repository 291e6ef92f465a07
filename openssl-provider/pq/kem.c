// SPDX-License-Identifier: MIT
#include "kem.h"

#include <stdlib.h>
#include <string.h>

#include "params.h"

#define SHARED SHA3PL_KEM_SHARED_SECRET

struct kem {
    struct software *software;
    struct key *key;
    bool encapsulates;
    // The caller's randomness for the next encapsulation, if its length is not 0.
    uint8_t seed[SHA3PL_KEM_ENCAPS_SEED];
    size_t seed_len;
};

void *kem_duplicate(void *from)
{
    const struct kem *kem = from;
    struct kem *copy = malloc(sizeof(*copy));

    if (!copy) {
        (void)FAIL(kem->software->errors, REASON_NO_MEMORY);
        return NULL;
    }
    *copy = *kem;
    return copy;
}

void *kem_new(struct software *software)
{
    return kem_duplicate(&(struct kem){.software = software});
}

static void forget_seed(struct kem *kem)
{
    explicit_bzero(kem->seed, sizeof(kem->seed));
    kem->seed_len = 0;
}

void kem_free(void *kem)
{
    if (kem) {
        forget_seed(kem);
    }
    free(kem);
}

int kem_set_params(void *data, const OSSL_PARAM params[])
{
    struct kem *kem = data;
    const OSSL_PARAM *seed = kem->encapsulates ? params_find(params, PARAM_IKME) : NULL;

    if (seed || !kem->encapsulates) {
        forget_seed(kem);
    }
    if (seed && !(param_is_bytes(seed, sizeof(kem->seed)) &&
                  param_read_bytes(seed, kem->seed, sizeof(kem->seed), &kem->seed_len))) {
        return FAIL(kem->software->errors, REASON_BAD_SEED);
    }
    return 1;
}

static int begin(struct kem *kem, struct key *key, bool encapsulates, const OSSL_PARAM params[])
{
    if (!key || !key->has[encapsulates ? PUBLIC : PRIVATE]) {
        return FAIL(kem->software->errors, REASON_MISSING_KEY);
    }
    kem->key = key;
    kem->encapsulates = encapsulates;
    return kem_set_params(kem, params);
}

int kem_begin_encapsulating(void *kem, void *key, const OSSL_PARAM params[])
{
    return begin(kem, key, true, params);
}

int kem_begin_decapsulating(void *kem, void *key, const OSSL_PARAM params[])
{
    return begin(kem, key, false, params);
}

// The default provider's context for the same operation.
struct theirs {
    const OSSL_DISPATCH *calls;
    void *context;
};

// Free its context, even if this fails.
static bool begin_theirs(struct kem *kem, struct theirs *theirs)
{
    OSSL_PARAM params[] = {OSSL_PARAM_octet_string(PARAM_IKME, kem->seed, kem->seed_len),
                           OSSL_PARAM_END};
    const int init =
        kem->encapsulates ? OSSL_FUNC_KEM_ENCAPSULATE_INIT : OSSL_FUNC_KEM_DECAPSULATE_INIT;
    void *twin = key_twin(kem->key);

    theirs->calls = kem->software->operations[kem->key->scheme - schemes];
    theirs->context =
        twin ? FUNCTION(theirs->calls, kem_newctx, KEM_NEWCTX)(kem->software->context) : NULL;
    return theirs->context && OSSL_FUNC_kem_encapsulate_init(dispatch_find(theirs->calls, init))(
                                  theirs->context, twin, kem->seed_len ? params : NULL);
}

static int end_theirs(const struct theirs *theirs, int result)
{
    if (theirs->context) {
        FUNCTION(theirs->calls, kem_freectx, KEM_FREECTX)(theirs->context);
    }
    return result;
}

static int encapsulate(struct kem *kem, uint8_t *ciphertext, size_t *ciphertext_len,
                       uint8_t *shared, size_t *shared_len)
{
    const struct key *key = kem->key;
    const size_t len = scheme_lengths(key->scheme).output;
    struct theirs theirs;

    if (shared && ciphertext_len && shared_len && *ciphertext_len >= len && *shared_len >= SHARED) {
        const int number = key->scheme->number;
        int status = kem->seed_len ? sha3pl_kem_encaps_derand(number, kem->seed, kem->seed_len,
                                                              key->bytes[PUBLIC], key->len[PUBLIC],
                                                              ciphertext, len, shared, SHARED)
                                   : sha3pl_kem_encaps(number, key->bytes[PUBLIC], key->len[PUBLIC],
                                                       ciphertext, len, shared, SHARED);

        *ciphertext_len = len;
        *shared_len = SHARED;
        if (status == 0 || !software_may_stand_in(kem->software, key->scheme, status)) {
            return status == 0;
        }
    }
    return end_theirs(&theirs,
                      begin_theirs(kem, &theirs) &&
                          FUNCTION(theirs.calls, kem_encapsulate, KEM_ENCAPSULATE)(
                              theirs.context, ciphertext, ciphertext_len, shared, shared_len));
}

int kem_encapsulate(void *data, unsigned char *ciphertext, size_t *ciphertext_len,
                    unsigned char *shared, size_t *shared_len)
{
    struct kem *kem = data;

    if (ciphertext) {
        int result = encapsulate(kem, ciphertext, ciphertext_len, shared, shared_len);

        forget_seed(kem);
        return result;
    }
    if (ciphertext_len) {
        *ciphertext_len = scheme_lengths(kem->key->scheme).output;
    }
    if (shared_len) {
        *shared_len = SHARED;
    }
    return ciphertext_len || shared_len;
}

int kem_decapsulate(void *data, unsigned char *shared, size_t *shared_len,
                    const unsigned char *ciphertext, size_t ciphertext_len)
{
    struct kem *kem = data;
    const struct key *key = kem->key;
    struct theirs theirs;

    if (!shared && shared_len) {
        *shared_len = SHARED;
        return 1;
    }
    if (shared && shared_len && *shared_len >= SHARED && ciphertext &&
        ciphertext_len == scheme_lengths(key->scheme).output) {
        // The caller may have the secret overwrite the ciphertext, which software would still need.
        uint8_t secret[SHARED];
        int status = sha3pl_kem_decaps(key->scheme->number, key->bytes[PRIVATE], key->len[PRIVATE],
                                       ciphertext, ciphertext_len, secret, SHARED);

        if (status == 0) {
            memcpy(shared, secret, SHARED);
            explicit_bzero(secret, SHARED);
            *shared_len = SHARED;
            return 1;
        }
        if (!software_may_stand_in(kem->software, key->scheme, status)) {
            return 0;
        }
    }
    return end_theirs(&theirs,
                      begin_theirs(kem, &theirs) &&
                          FUNCTION(theirs.calls, kem_decapsulate, KEM_DECAPSULATE)(
                              theirs.context, shared, shared_len, ciphertext, ciphertext_len));
}
