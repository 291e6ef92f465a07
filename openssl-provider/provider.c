// SPDX-License-Identifier: MIT
// The module's entry, and what it tells OpenSSL about itself.
#include <openssl/core_names.h>
#include <openssl/params.h>
#include <stdlib.h>
#include <string.h>

#include "params.h"
#include "provider.h"
#include "settings.h"

static const OSSL_ALGORITHM *query_operation(void *context, int operation, int *no_cache)
{
    struct provider *provider = context;

    *no_cache = 0;
    return operation == OSSL_OP_DIGEST ? provider->digests
                                       : offers_query(&provider->offers, operation, no_cache);
}

static int get_capabilities(void *context, const char *capability, OSSL_CALLBACK *callback,
                            void *argument)
{
    struct provider *provider = context;

    return offers_capabilities(&provider->offers, capability, callback, argument);
}

static const OSSL_PARAM *list_params(void *context)
{
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, NULL, 0),
        OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, NULL),
        OSSL_PARAM_END,
    };

    (void)context;
    return list;
}

static int get_params(void *context, OSSL_PARAM params[])
{
    (void)context;
    return params_answer_text(params, OSSL_PROV_PARAM_NAME, "sha3pl FIPS 202 accelerator") &&
           params_answer_text(params, OSSL_PROV_PARAM_VERSION, SHA3PL_VERSION) &&
           params_answer_text(params, OSSL_PROV_PARAM_BUILDINFO, SHA3PL_VERSION) &&
           params_answer_size(params, OSSL_PROV_PARAM_STATUS, 1);
}

static void tear_down(void *context)
{
    struct provider *provider = context;

    digest_destroy(provider->shared.spare);
    offers_end(&provider->offers);
    free(provider);
}

static const OSSL_DISPATCH calls[] = {
    {OSSL_FUNC_PROVIDER_TEARDOWN, (void (*)(void))tear_down},
    {OSSL_FUNC_PROVIDER_QUERY_OPERATION, (void (*)(void))query_operation},
    {OSSL_FUNC_PROVIDER_GET_CAPABILITIES, (void (*)(void))get_capabilities},
    {OSSL_FUNC_PROVIDER_GETTABLE_PARAMS, (void (*)(void))list_params},
    {OSSL_FUNC_PROVIDER_GET_PARAMS, (void (*)(void))get_params},
    {OSSL_FUNC_PROVIDER_GET_REASON_STRINGS, (void (*)(void))errors_reasons},
    {0, NULL},
};

// NULL if the core does not give its version.
static const char *version_of(const OSSL_CORE_HANDLE *handle,
                              OSSL_FUNC_core_get_params_fn *get_core_params)
{
    char *version = NULL;
    OSSL_PARAM question[] = {
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_CORE_VERSION, (void *)&version, 0),
        OSSL_PARAM_END,
    };

    return get_core_params(handle, question) ? version : NULL;
}

__attribute__((visibility("default"))) int OSSL_provider_init(const OSSL_CORE_HANDLE *handle,
                                                              const OSSL_DISPATCH *in,
                                                              const OSSL_DISPATCH **out,
                                                              void **provctx)
{
    struct errors errors = {.handle = handle};
    const OSSL_DISPATCH *core = in;
    const char *version = NULL;

    settings_apply(handle, in);
    for (; in->function_id; in++) {
        if (in->function_id == OSSL_FUNC_CORE_GET_PARAMS) {
            version = version_of(handle, OSSL_FUNC_core_get_params(in));
        } else if (in->function_id == OSSL_FUNC_CORE_NEW_ERROR) {
            errors.new_error = OSSL_FUNC_core_new_error(in);
        } else if (in->function_id == OSSL_FUNC_CORE_SET_ERROR_DEBUG) {
            errors.set_debug = OSSL_FUNC_core_set_error_debug(in);
        } else if (in->function_id == OSSL_FUNC_CORE_VSET_ERROR) {
            errors.set_error = OSSL_FUNC_core_vset_error(in);
        }
    }
    if (!version || !errors.new_error || !errors.set_debug || !errors.set_error) {
        return 0;
    }
    struct provider *provider = malloc(sizeof(*provider));

    if (!provider) {
        return FAIL(&errors, REASON_NO_MEMORY);
    }
    *provider = (struct provider){
        .shared = {errors, NULL},
        .digests = strverscmp(version, "3.4") < 0 ? digests_until_3_3 : digests_from_3_4,
    };
    if (strverscmp(version, "3.5") >= 0) {
        offers_begin(&provider->offers, &provider->shared.errors, core);
    }
    *provctx = provider;
    *out = calls;
    return 1;
}
