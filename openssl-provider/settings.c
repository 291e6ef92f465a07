// SPDX-License-Identifier: MIT
#include "settings.h"

#include <openssl/params.h>
#include <sha3pl.h>
#include <stdbool.h>
#include <stdio.h>
#include <strings.h>

// OpenSSL's own words for a switch.
static const char *const yes[] = {"1", "yes", "true", "on", NULL};
static const char *const no[] = {"0", "no", "false", "off", NULL};

static bool is_among(const char *word, const char *const *list)
{
    while (*list && strcasecmp(word, *list) != 0) {
        list++;
    }
    return *list;
}

// NULL if the section does not have the key.
static const char *value_of(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core,
                            const char *key)
{
    char *value = NULL;
    OSSL_PARAM question[] = {OSSL_PARAM_utf8_ptr(key, (void *)&value, 0), OSSL_PARAM_END};

    while (core->function_id && core->function_id != OSSL_FUNC_CORE_GET_PARAMS) {
        core++;
    }
    return core->function_id && OSSL_FUNC_core_get_params(core)(handle, question) ? value : NULL;
}

bool settings_say_no(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core, const char *key)
{
    const char *value = value_of(handle, core, key);

    return value && is_among(value, no);
}

// "no" only leaves the matter to the environment and the program. A misspelt value counts as "yes":
// to refuse to load would send everything to OpenSSL's software, which is the opposite.
void settings_apply(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core)
{
    const char *value = value_of(handle, core, "require_hardware");

    if (!value || is_among(value, no)) {
        return;
    }
    if (!is_among(value, yes)) {
        (void)fprintf(stderr, "sha3pl: require_hardware is not yes or no; using yes\n");
    }
    sha3pl_require_hardware(1);
}
