// SPDX-License-Identifier: MIT
// The tables in which OpenSSL finds the post-quantum schemes.
#ifndef SHA3PL_PROVIDER_OFFERS_H
#define SHA3PL_PROVIDER_OFFERS_H

#include "software.h"

// More than any of our tables has.
#define OFFERS_MOST_CALLS 24

struct offered {
    OSSL_DISPATCH calls[SCHEMES][OFFERS_MOST_CALLS];
    OSSL_ALGORITHM algorithms[SCHEMES + 1];
};

struct offers {
    struct software software;
    // Key management, KEMs and signatures. Each is made when OpenSSL first asks for it.
    struct offered *_Atomic offered[3];
};

void offers_begin(struct offers *offers, const struct errors *errors, const OSSL_DISPATCH *core);
void offers_end(struct offers *offers);

// As a provider's query_operation and get_capabilities. Neither offers anything unless
// offers_begin has been called.
const OSSL_ALGORITHM *offers_query(struct offers *offers, int operation, int *no_cache);
int offers_capabilities(struct offers *offers, const char *capability, OSSL_CALLBACK *callback,
                        void *argument);

#endif
