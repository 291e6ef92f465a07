// SPDX-License-Identifier: MIT
#include "software.h"

#include <string.h>

#include "settings.h"

const OSSL_DISPATCH *dispatch_find(const OSSL_DISPATCH *table, int number)
{
    while (table->function_id && table->function_id != number) {
        table++;
    }
    return table;
}

static const OSSL_DISPATCH *implementation(const struct software *software, int operation,
                                           const struct scheme *scheme)
{
    const size_t len = strlen(scheme->name);
    int no_cache = 0;
    const OSSL_ALGORITHM *each =
        FUNCTION(software->provider, provider_query_operation,
                 PROVIDER_QUERY_OPERATION)(software->context, operation, &no_cache);

    for (; each && each->algorithm_names; each++) {
        if (strncmp(each->algorithm_names, scheme->name, len) == 0 &&
            each->algorithm_names[len] == ':') {
            return each->implementation;
        }
    }
    return NULL;
}

// The core calls this with its list of providers locked, so never twice at once.
static int note_provider(const OSSL_CORE_HANDLE *handle, void *data)
{
    struct software *software = data;
    const OSSL_DISPATCH *core = software->core;

    // The reference keeps it alive for our keys' sake, even if the program unloads it.
    if (software->handle ||
        strcmp(FUNCTION(core, provider_name, PROVIDER_NAME)(handle), "default") != 0 ||
        !FUNCTION(core, provider_up_ref, PROVIDER_UP_REF)(handle, 0)) {
        return 1;
    }
    software->context =
        FUNCTION(core, provider_get0_provider_ctx, PROVIDER_GET0_PROVIDER_CTX)(handle);
    software->provider = FUNCTION(core, provider_get0_dispatch, PROVIDER_GET0_DISPATCH)(handle);
    for (int i = 0; i < SCHEMES; i++) {
        const int operation = schemes[i].family == ML_KEM ? OSSL_OP_KEM : OSSL_OP_SIGNATURE;

        software->keys[i] = implementation(software, OSSL_OP_KEYMGMT, &schemes[i]);
        software->operations[i] = implementation(software, operation, &schemes[i]);
    }
    software->handle = handle;
    return 1;
}

static int ignore_removal(const OSSL_CORE_HANDLE *handle, void *data)
{
    (void)handle;
    (void)data;
    return 1;
}

static int ignore_properties(const char *properties, void *data)
{
    (void)properties;
    (void)data;
    return 1;
}

void software_watch(struct software *software, const struct errors *errors,
                    const OSSL_DISPATCH *core)
{
    software->errors = errors;
    software->core = core;
    software->is_watching = FUNCTION(core, provider_register_child_cb, PROVIDER_REGISTER_CHILD_CB)(
        errors->handle, note_provider, ignore_removal, ignore_properties, software);
}

void software_release(struct software *software)
{
    if (software->is_watching) {
        FUNCTION(software->core, provider_deregister_child_cb, PROVIDER_DEREGISTER_CHILD_CB)
        (software->errors->handle);
    }
    if (software->handle) {
        FUNCTION(software->core, provider_free, PROVIDER_FREE)(software->handle, 0);
    }
}

bool software_retains_seeds(const struct software *software, const struct scheme *scheme)
{
    const char *key = scheme->family == ML_KEM ? "ml-kem.retain_seed" : "ml-dsa.retain_seed";

    return scheme->family != SLH_DSA && !settings_say_no(software->handle, software->core, key);
}

bool software_may_stand_in(const struct software *software, const struct scheme *scheme, int status)
{
    return sha3pl_fall_back(scheme_work(scheme), status) == 0 ||
           FAIL(software->errors, REASON_HARDWARE_REQUIRED);
}
