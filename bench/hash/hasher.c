// SPDX-License-Identifier: MIT
#include "hasher.h"

#include <err.h>
#include <kcapi.h>
#include <linux/if_alg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "evp.h"

static void library_hash(struct hasher *self, const struct sha3pl_request *request, size_t count)
{
    (void)self;
    for (; count > 0; count--, request++) {
        if (sha3pl_hash(request->function, request->in, request->in_len, request->out,
                        request->out_len) != 0) {
            errx(EXIT_FAILURE, "sha3pl_hash failed");
        }
    }
}

static void library_batch(struct hasher *self, const struct sha3pl_request *requests, size_t count)
{
    (void)self;
    if (sha3pl_hash_batch(requests, count) != 0) {
        errx(EXIT_FAILURE, "sha3pl_hash_batch failed");
    }
}

static void library_close(struct hasher *self)
{
    (void)self;
}

static struct hasher library_open(enum sha3pl_offload offload, bool batched)
{
    sha3pl_set_offload(offload);
    if (offload != SHA3PL_OFFLOAD_NEVER && sha3pl_route() == SHA3PL_ROUTE_SOFTWARE) {
        char reason[256];

        sha3pl_route_reason(reason, sizeof(reason));
        errx(EXIT_FAILURE, "libsha3pl has no accelerator: %s", reason);
    }
    return (struct hasher){.hash = batched ? library_batch : library_hash, .close = library_close};
}

static void crypto_api_hash(struct hasher *self, const struct sha3pl_request *request, size_t count)
{
    for (; count > 0; count--, request++) {
        ssize_t result = kcapi_md_digest(self->handle, request->in, request->in_len, request->out,
                                         request->out_len);

        if (result < 0) {
            errx(EXIT_FAILURE, "kcapi_md_digest: %s", strerror((int)-result));
        }
    }
}

static void crypto_api_close(struct hasher *self)
{
    kcapi_md_destroy(self->handle);
}

static struct hasher crypto_api_open(const char *driver)
{
    struct kcapi_handle *handle = NULL;
    int result = kcapi_md_init(&handle, driver, 0);

    if (result != 0) {
        errx(EXIT_FAILURE, "cannot bind %s: %s", driver, strerror(-result));
    }
    return (struct hasher){.hash = crypto_api_hash, .close = crypto_api_close, .handle = handle};
}

static size_t transferred(ssize_t result, const char *call)
{
    if (result <= 0) {
        err(EXIT_FAILURE, "xof: %s", call);
    }
    return (size_t)result;
}

static void xof_hash(struct hasher *self, const struct sha3pl_request *request, size_t count)
{
    for (; count > 0; count--, request++) {
        const char *in = request->in;
        char *out = request->out;

        for (size_t done = 0; done < request->in_len;) {
            done += transferred(send(self->socket, in + done, request->in_len - done, 0), "send");
        }
        for (size_t done = 0; done < request->out_len;) {
            done += transferred(recv(self->socket, out + done, request->out_len - done, 0), "recv");
        }
    }
}

static void xof_close(struct hasher *self)
{
    close(self->socket);
}

static struct hasher xof_open(const char *driver)
{
    struct sockaddr_alg address = {.salg_family = AF_ALG, .salg_type = "xof"};
    int bound = socket(AF_ALG, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);

    snprintf((char *)address.salg_name, sizeof(address.salg_name), "%s", driver);
    if (bound < 0 || bind(bound, (struct sockaddr *)&address, sizeof(address)) != 0) {
        err(EXIT_FAILURE, "cannot bind %s as an xof", driver);
    }
    int accepted = accept(bound, NULL, NULL);
    if (accepted < 0) {
        err(EXIT_FAILURE, "xof: accept");
    }
    close(bound);
    return (struct hasher){.hash = xof_hash, .close = xof_close, .socket = accepted};
}

struct hasher hasher_open(const char *name, enum sha3pl_function function)
{
    const bool is_shake = function == SHA3PL_SHAKE128;

    if (strcmp(name, "auto") == 0 || strcmp(name, "batched") == 0) {
        return library_open(SHA3PL_OFFLOAD_AUTO, strcmp(name, "batched") == 0);
    }
    if (strcmp(name, "always") == 0) {
        return library_open(SHA3PL_OFFLOAD_ALWAYS, false);
    }
    if (strcmp(name, "software") == 0) {
        return library_open(SHA3PL_OFFLOAD_NEVER, false);
    }
    if (strcmp(name, "ahash") == 0) {
        return crypto_api_open("sha3-256-sha3pl");
    }
    if (strcmp(name, "shash") == 0) {
        return crypto_api_open("sha3-256-sha3pl-sync");
    }
    if (strcmp(name, "kernel") == 0) {
        return crypto_api_open("sha3-256-generic");
    }
    if (strcmp(name, "xof") == 0) {
        return xof_open(is_shake ? "shake128-sha3pl" : "sha3-256-sha3pl");
    }
    if (strcmp(name, "openssl") == 0) {
        return evp_open(name, (struct evp_use){.digest = is_shake ? "SHAKE128" : "SHA3-256"});
    }
    errx(EXIT_FAILURE, "there is no hasher named %s", name);
}
