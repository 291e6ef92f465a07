// SPDX-License-Identifier: MIT
// The six functions as OpenSSL's digests.
#ifndef SHA3PL_PROVIDER_DIGEST_H
#define SHA3PL_PROVIDER_DIGEST_H

#include <openssl/core.h>
#include <stdatomic.h>

#include "errors.h"

// What all their contexts share. The provider's context must start with it.
struct digests {
    struct errors errors;
    // The last context that was freed, wiped and kept for reuse, as OpenSSL 3.0 makes a new one for
    // every hash. It may be NULL.
    _Atomic(struct digest *) spare;
};

// Frees the spare context.
void digest_destroy(struct digest *digest);

// Up to OpenSSL 3.3, SHAKE has a default length. From 3.4 it has none, and its length can be read.
extern const OSSL_ALGORITHM digests_until_3_3[];
extern const OSSL_ALGORITHM digests_from_3_4[];

#endif
