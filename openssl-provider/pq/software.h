// SPDX-License-Identifier: MIT
// OpenSSL's default provider, called directly. It does whatever the engine cannot, and judges every
// key or argument that is not plainly right. So odd input gets its verdict, and its error.
#ifndef SHA3PL_PROVIDER_SOFTWARE_H
#define SHA3PL_PROVIDER_SOFTWARE_H

#include <stdbool.h>

#include "errors.h"
#include "openssl_3_5.h"
#include "schemes.h"

struct software {
    const struct errors *errors;
    // The core's functions.
    const OSSL_DISPATCH *core;
    bool is_watching;
    // NULL until the default provider has been activated. The members below are set by then.
    const OSSL_CORE_HANDLE *_Atomic handle;
    void *context;
    const OSSL_DISPATCH *provider;
    // For each scheme, its key management, and its KEM or signature. NULL if OpenSSL lacks it.
    const OSSL_DISPATCH *keys[SCHEMES];
    const OSSL_DISPATCH *operations[SCHEMES];
};

// Has the core tell us of the default provider, which may be activated before or after ours.
void software_watch(struct software *software, const struct errors *errors,
                    const OSSL_DISPATCH *core);

void software_release(struct software *software);

// The entry of that number, which is the table's empty last one if it has none.
const OSSL_DISPATCH *dispatch_find(const OSSL_DISPATCH *table, int number);

// The function OSSL_FUNC_`NAME` of a table, with its type.
#define FUNCTION(table, name, NAME) OSSL_FUNC_##name(dispatch_find(table, OSSL_FUNC_##NAME))

// Whether the configuration lets keys of this scheme keep their seeds.
bool software_retains_seeds(const struct software *software, const struct scheme *scheme);

// Call it before software does an operation that the engine failed with `status`. Gives false, with
// an error raised, if hardware is required.
bool software_may_stand_in(const struct software *software, const struct scheme *scheme,
                           int status);

#endif
