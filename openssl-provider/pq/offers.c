// SPDX-License-Identifier: MIT
// A scheme is offered only if the default provider has it too, and with only the calls that that
// has. So the module behaves as whichever version of OpenSSL has loaded it.
#include "offers.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <strings.h>

#include "kem.h"
#include "provider.h"
#include "signature.h"

#define ROW(number, function) {number, (void (*)(void))(function)}

static struct software *software_of(void *provider)
{
    return &((struct provider *)provider)->offers.software;
}

// A list of parameters is the default provider's. Some lists are asked for with a context too.
static const OSSL_PARAM *key_list(void *provider, int scheme, int number)
{
    const struct software *software = software_of(provider);

    return OSSL_FUNC_keymgmt_gettable_params(dispatch_find(software->keys[scheme], number))(
        software->context);
}

static const OSSL_PARAM *context_list(void *provider, const OSSL_DISPATCH *table, int number)
{
    return OSSL_FUNC_kem_settable_ctx_params(dispatch_find(table, number))(
        NULL, software_of(provider)->context);
}

// The default provider adds the signature to its list only for a context that verifies. Ours takes
// it in any, so it has a list of its own.
static const OSSL_PARAM *signing_settable(void *provider, int scheme)
{
    static const OSSL_PARAM streaming[] = {
        OSSL_PARAM_octet_string(PARAM_CONTEXT, NULL, 0),
        OSSL_PARAM_octet_string(PARAM_TEST_ENTROPY, NULL, 0),
        OSSL_PARAM_int(PARAM_DETERMINISTIC, NULL),
        OSSL_PARAM_int(PARAM_ENCODING, NULL),
        OSSL_PARAM_int(PARAM_MU, NULL),
        OSSL_PARAM_octet_string(PARAM_SIGNATURE, NULL, 0),
        OSSL_PARAM_END,
    };
    const OSSL_DISPATCH *theirs = software_of(provider)->operations[scheme];

    return schemes[scheme].family == ML_DSA && dispatch_find(theirs, VERIFY_MESSAGE_FINAL)->function
               ? streaming
               : context_list(provider, theirs, OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS);
}

// OpenSSL tells these calls nothing but the provider, so each scheme needs its own.
#define LIST_WITH_CONTEXT(name, list)                                                              \
    static const OSSL_PARAM *name(void *context, void *provider)                                   \
    {                                                                                              \
        (void)context;                                                                             \
        return list;                                                                               \
    }

#define DEFINE_KEY_CALLS(id, ...)                                                                  \
    static void *new_##id(void *provider)                                                          \
    {                                                                                              \
        return key_new(software_of(provider), &schemes[id]);                                       \
    }                                                                                              \
    static void *generate_##id(void *provider, int selection, const OSSL_PARAM params[])           \
    {                                                                                              \
        return generation_new(software_of(provider), &schemes[id], selection, params);             \
    }                                                                                              \
    static const OSSL_PARAM *gettable_##id(void *provider)                                         \
    {                                                                                              \
        return key_list(provider, id, OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS);                          \
    }                                                                                              \
    LIST_WITH_CONTEXT(generation_settable_##id,                                                    \
                      context_list(provider, software_of(provider)->keys[id],                      \
                                   OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS))                         \
    static void *sign_##id(void *provider, const char *properties)                                 \
    {                                                                                              \
        (void)properties;                                                                          \
        return signing_new(software_of(provider), &schemes[id]);                                   \
    }                                                                                              \
    LIST_WITH_CONTEXT(signing_settable_##id, signing_settable(provider, id))

EACH_SCHEME(DEFINE_KEY_CALLS)

#define KEY_ROWS(id, ...)                                                                          \
    {ROW(OSSL_FUNC_KEYMGMT_NEW, new_##id), ROW(OSSL_FUNC_KEYMGMT_GEN_INIT, generate_##id),         \
     ROW(OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS, gettable_##id),                                        \
     ROW(OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS, generation_settable_##id)},
#define SIGNATURE_ROWS(id, ...)                                                                    \
    {ROW(OSSL_FUNC_SIGNATURE_NEWCTX, sign_##id),                                                   \
     ROW(OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS, signing_settable_##id)},

static const OSSL_DISPATCH own_key_calls[SCHEMES][5] = {EACH_SCHEME(KEY_ROWS)};
static const OSSL_DISPATCH own_signature_calls[SCHEMES][3] = {EACH_SCHEME(SIGNATURE_ROWS)};

static const OSSL_PARAM *key_settable(void *provider)
{
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, NULL, 0), OSSL_PARAM_END};

    (void)provider;
    return list;
}

static void *new_kem(void *provider)
{
    return kem_new(software_of(provider));
}

static const OSSL_PARAM ikme[] = {OSSL_PARAM_octet_string(PARAM_IKME, NULL, 0), OSSL_PARAM_END};
static const OSSL_PARAM identifier[] = {
    OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, NULL, 0), OSSL_PARAM_END};

LIST_WITH_CONTEXT(kem_settable, ((void)provider, ikme))
LIST_WITH_CONTEXT(signing_gettable, ((void)provider, identifier))

// In these tables NULL stands for the default provider's own function, which takes no context.
static const OSSL_DISPATCH key_calls[] = {
    ROW(OSSL_FUNC_KEYMGMT_FREE, key_free),
    ROW(OSSL_FUNC_KEYMGMT_DUP, key_duplicate),
    ROW(OSSL_FUNC_KEYMGMT_HAS, key_has),
    ROW(OSSL_FUNC_KEYMGMT_MATCH, key_match),
    ROW(OSSL_FUNC_KEYMGMT_VALIDATE, key_validate),
    ROW(OSSL_FUNC_KEYMGMT_GET_PARAMS, key_get_params),
    ROW(OSSL_FUNC_KEYMGMT_SET_PARAMS, key_set_params),
    ROW(OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS, key_settable),
    ROW(OSSL_FUNC_KEYMGMT_IMPORT, key_import),
    ROW(OSSL_FUNC_KEYMGMT_IMPORT_TYPES, NULL),
    ROW(OSSL_FUNC_KEYMGMT_EXPORT, key_export),
    ROW(OSSL_FUNC_KEYMGMT_EXPORT_TYPES, NULL),
    ROW(OSSL_FUNC_KEYMGMT_GEN_SET_PARAMS, generation_set_params),
    ROW(OSSL_FUNC_KEYMGMT_GEN, generation_run),
    ROW(OSSL_FUNC_KEYMGMT_GEN_CLEANUP, generation_free),
    {0, NULL},
};

static const OSSL_DISPATCH kem_calls[] = {
    ROW(OSSL_FUNC_KEM_NEWCTX, new_kem),
    ROW(OSSL_FUNC_KEM_FREECTX, kem_free),
    ROW(OSSL_FUNC_KEM_DUPCTX, kem_duplicate),
    ROW(OSSL_FUNC_KEM_SET_CTX_PARAMS, kem_set_params),
    ROW(OSSL_FUNC_KEM_SETTABLE_CTX_PARAMS, kem_settable),
    ROW(OSSL_FUNC_KEM_ENCAPSULATE_INIT, kem_begin_encapsulating),
    ROW(OSSL_FUNC_KEM_ENCAPSULATE, kem_encapsulate),
    ROW(OSSL_FUNC_KEM_DECAPSULATE_INIT, kem_begin_decapsulating),
    ROW(OSSL_FUNC_KEM_DECAPSULATE, kem_decapsulate),
    {0, NULL},
};

static const OSSL_DISPATCH signature_calls[] = {
    ROW(OSSL_FUNC_SIGNATURE_FREECTX, signing_free),
    ROW(OSSL_FUNC_SIGNATURE_DUPCTX, signing_duplicate),
    ROW(OSSL_FUNC_SIGNATURE_SET_CTX_PARAMS, signing_set_params),
    ROW(OSSL_FUNC_SIGNATURE_GET_CTX_PARAMS, signing_get_params),
    ROW(OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS, signing_gettable),
    ROW(SIGN_MESSAGE_INIT, signing_begin),
    ROW(VERIFY_MESSAGE_INIT, signing_begin),
    ROW(OSSL_FUNC_SIGNATURE_DIGEST_SIGN_INIT, signing_begin_with_digest),
    ROW(OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_INIT, signing_begin_with_digest),
    ROW(OSSL_FUNC_SIGNATURE_SIGN, signing_sign),
    ROW(OSSL_FUNC_SIGNATURE_DIGEST_SIGN, signing_sign),
    ROW(OSSL_FUNC_SIGNATURE_VERIFY, signing_verify),
    ROW(OSSL_FUNC_SIGNATURE_DIGEST_VERIFY, signing_verify),
    {0, NULL},
};

static const OSSL_DISPATCH ml_dsa_calls[] = {
    ROW(SIGN_MESSAGE_UPDATE, signing_update),
    ROW(VERIFY_MESSAGE_UPDATE, signing_update),
    ROW(SIGN_MESSAGE_FINAL, signing_sign_final),
    ROW(VERIFY_MESSAGE_FINAL, signing_verify_final),
    {0, NULL},
};

// Appends those of our calls that the default provider has too.
static void add_calls(OSSL_DISPATCH *table, const OSSL_DISPATCH *ours, const OSSL_DISPATCH *theirs)
{
    size_t count = dispatch_find(table, 0) - table;

    for (; ours->function_id; ours++) {
        const OSSL_DISPATCH *same = dispatch_find(theirs, ours->function_id);

        if (same->function_id) {
            assert(count + 1 < OFFERS_MOST_CALLS);
            table[count++] = ours->function ? *ours : *same;
        }
    }
}

static void fill(struct offered *offered, const struct software *software, int operation)
{
    OSSL_ALGORITHM *next = offered->algorithms;

    for (int i = 0; i < SCHEMES; i++) {
        const enum family family = schemes[i].family;
        const OSSL_DISPATCH *theirs = software->operations[i];
        OSSL_DISPATCH *table = offered->calls[i];

        if (!software->keys[i] || !theirs) {
            continue;
        }
        if (operation == OSSL_OP_KEYMGMT) {
            add_calls(table, key_calls, software->keys[i]);
            add_calls(table, own_key_calls[i], software->keys[i]);
        } else if (operation == OSSL_OP_KEM && family == ML_KEM) {
            add_calls(table, kem_calls, theirs);
        } else if (operation == OSSL_OP_SIGNATURE && family != ML_KEM) {
            add_calls(table, signature_calls, theirs);
            add_calls(table, own_signature_calls[i], theirs);
        }
        if (operation == OSSL_OP_SIGNATURE && family == ML_DSA) {
            add_calls(table, ml_dsa_calls, theirs);
        }
        if (table->function_id) {
            *next++ = (OSSL_ALGORITHM){schemes[i].all_names, "provider=sha3pl", table,
                                       "sha3pl's post-quantum engine"};
        }
    }
}

void offers_begin(struct offers *offers, const struct errors *errors, const OSSL_DISPATCH *core)
{
    if (sha3pl_whole_operations()) {
        software_watch(&offers->software, errors, core);
    }
}

void offers_end(struct offers *offers)
{
    software_release(&offers->software);
    for (size_t i = 0; i < sizeof(offers->offered) / sizeof(offers->offered[0]); i++) {
        free(offers->offered[i]);
    }
}

const OSSL_ALGORITHM *offers_query(struct offers *offers, int operation, int *no_cache)
{
    if (!offers->software.is_watching ||
        (operation != OSSL_OP_KEYMGMT && operation != OSSL_OP_KEM &&
         operation != OSSL_OP_SIGNATURE)) {
        return NULL;
    }
    struct offered *_Atomic *place =
        &offers->offered[(operation == OSSL_OP_KEM) + (2 * (operation == OSSL_OP_SIGNATURE))];
    struct offered *made = *place || !offers->software.handle ? NULL : calloc(1, sizeof(*made));
    struct offered *offered = NULL;

    if (made) {
        fill(made, &offers->software, operation);
    }
    // Another thread may have made it first.
    if (atomic_compare_exchange_strong(place, &offered, made)) {
        offered = made;
    } else {
        free(made);
    }
    // The default provider may yet be activated, so OpenSSL must ask again.
    *no_cache = !offered;
    return offered ? offered->algorithms : NULL;
}

// libssl drops a signature algorithm unless the provider that has its keys also announces it. So we
// announce all the default provider's, and libssl drops ours for the keys that we lack.
int offers_capabilities(struct offers *offers, const char *capability, OSSL_CALLBACK *callback,
                        void *argument)
{
    const struct software *software = &offers->software;

    if (!software->handle || strcasecmp(capability, "TLS-SIGALG") != 0) {
        return 1;
    }
    return FUNCTION(software->provider, provider_get_capabilities,
                    PROVIDER_GET_CAPABILITIES)(software->context, capability, callback, argument);
}
