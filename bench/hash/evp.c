// SPDX-License-Identifier: MIT
#include "evp.h"

#include <err.h>
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdlib.h>
#include <string.h>

static void need(bool succeeded)
{
    if (!succeeded) {
        errx(EXIT_FAILURE, "OpenSSL failed to hash");
    }
}

static int finish(EVP_MD_CTX *context, const struct sha3pl_request *request)
{
    return request->function == SHA3PL_SHAKE128
               ? EVP_DigestFinalXOF(context, request->out, request->out_len)
               : EVP_DigestFinal_ex(context, request->out, NULL);
}

static void hash_whole(struct hasher *self, const struct sha3pl_request *request, size_t count)
{
    EVP_MD_CTX *context = self->handle;

    for (; count > 0; count--, request++) {
        need(EVP_DigestInit_ex2(context, NULL, NULL) &&
             EVP_DigestUpdate(context, request->in, request->in_len) && finish(context, request));
    }
}

static void hash_in_pieces(struct hasher *self, const struct sha3pl_request *request, size_t count)
{
    for (; count > 0; count--, request++) {
        const char *in = request->in;
        size_t left = request->in_len;

        need(EVP_DigestInit_ex2(self->handle, NULL, NULL));
        for (; left > self->piece; in += self->piece, left -= self->piece) {
            need(EVP_DigestUpdate(self->handle, in, self->piece));
        }
        need(EVP_DigestUpdate(self->handle, in, left) && finish(self->handle, request));
    }
}

static void close_digest(struct hasher *self)
{
    EVP_MD_CTX_free(self->handle);
}

static struct hasher open_digest(struct evp_use use, const char *query)
{
    EVP_MD *digest = EVP_MD_fetch(NULL, use.digest, query);
    EVP_MD_CTX *context = EVP_MD_CTX_new();

    if (!digest || !context || !EVP_DigestInit_ex2(context, digest, NULL)) {
        errx(EXIT_FAILURE, "OpenSSL has no %s with %s", use.digest, query);
    }
    EVP_MD_free(digest);
    return (struct hasher){
        .hash = use.piece ? hash_in_pieces : hash_whole,
        .close = close_digest,
        .handle = context,
        .piece = use.piece,
    };
}

static void authenticate(struct hasher *self, const struct sha3pl_request *request, size_t count)
{
    for (; count > 0; count--, request++) {
        need(EVP_MAC_init(self->handle, NULL, 0, NULL) &&
             EVP_MAC_update(self->handle, request->in, request->in_len) &&
             EVP_MAC_final(self->handle, request->out, NULL, request->out_len));
    }
}

static void close_hmac(struct hasher *self)
{
    EVP_MAC_CTX_free(self->handle);
}

static struct hasher open_hmac(struct evp_use use, const char *query)
{
    static const unsigned char key[32] = "the benchmark's key";
    const OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, (char *)use.digest, 0),
        OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_PROPERTIES, (char *)query, 0),
        OSSL_PARAM_END,
    };
    EVP_MAC *hmac = EVP_MAC_fetch(NULL, "HMAC", NULL);
    EVP_MAC_CTX *context = hmac ? EVP_MAC_CTX_new(hmac) : NULL;

    if (!context || !EVP_MAC_init(context, key, sizeof(key), params)) {
        errx(EXIT_FAILURE, "OpenSSL has no HMAC of %s with %s", use.digest, query);
    }
    EVP_MAC_free(hmac);
    return (struct hasher){.hash = authenticate, .close = close_hmac, .handle = context};
}

struct hasher evp_open(const char *name, struct evp_use use)
{
    // By provider, or a configuration that prefers ours would make it its own peer.
    const char *query = "provider=default";

    if (strcmp(name, "provider") == 0) {
        query = "provider=sha3pl";
        sha3pl_set_offload(SHA3PL_OFFLOAD_AUTO);
        if (!OSSL_PROVIDER_try_load(NULL, "sha3pl", 1)) {
            errx(EXIT_FAILURE, "OpenSSL cannot load the provider sha3pl: set OPENSSL_MODULES");
        }
    }
    return use.is_hmac ? open_hmac(use, query) : open_digest(use, query);
}
