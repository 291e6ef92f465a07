// SPDX-License-Identifier: MIT
#ifndef SHA3PL_PROVIDER_H
#define SHA3PL_PROVIDER_H

#include "digest.h"
#include "pq/offers.h"

// One process may hold two libcryptos, so nothing about either is global.
struct provider {
    // First, as the digests take the provider for this.
    struct digests shared;
    const OSSL_ALGORITHM *digests;
    struct offers offers;
};

#endif
