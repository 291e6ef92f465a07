// SPDX-License-Identifier: MIT
// The keys of the provider's own section in openssl.cnf.
#ifndef SHA3PL_PROVIDER_SETTINGS_H
#define SHA3PL_PROVIDER_SETTINGS_H

#include <openssl/core_dispatch.h>
#include <stdbool.h>

// Reads them through `core`, the calls that OSSL_provider_init is given, and puts them into effect.
void settings_apply(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core);

// Whether the section of any provider, given by its handle, turns this switch off.
bool settings_say_no(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *core, const char *key);

#endif
