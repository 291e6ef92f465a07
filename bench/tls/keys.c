// SPDX-License-Identifier: MIT
#include "keys.h"

#include <err.h>
#include <openssl/err.h>
#include <stdlib.h>

#include "random.h"

enum { LONGEST_SEED = 96 };

void require(bool holds, const char *what)
{
    if (!holds) {
        ERR_print_errors_fp(stderr);
        errx(EXIT_FAILURE, "%s failed", what);
    }
}

EVP_PKEY *key_generate(const char *algorithm, size_t seed_len)
{
    uint8_t seed[LONGEST_SEED];
    OSSL_PARAM params[] = {OSSL_PARAM_octet_string("seed", seed, seed_len), OSSL_PARAM_END};
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, algorithm, NULL);
    EVP_PKEY *key = NULL;

    random_fill(seed, seed_len);
    require(context && EVP_PKEY_keygen_init(context) == 1 &&
                (!seed_len || EVP_PKEY_CTX_set_params(context, params) == 1) &&
                EVP_PKEY_generate(context, &key) == 1,
            algorithm);
    EVP_PKEY_CTX_free(context);
    return key;
}
