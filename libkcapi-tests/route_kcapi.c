// SPDX-License-Identifier: MIT
// The ahash and shash routes: libkcapi, over AF_ALG's "hash" type.
#include <err.h>
#include <kcapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "route.h"
#include "status.h"

struct kcapi_route {
    struct route route;
    struct kcapi_handle *handle;
    char driver_name[64];
};

static void kcapi_route_hash(struct route *route, const uint8_t *in, size_t in_size, uint8_t *out,
                             size_t out_size)
{
    struct kcapi_route *self = (struct kcapi_route *)route;
    ssize_t count = kcapi_md_digest(self->handle, in, in_size, out, out_size);

    if (count < 0) {
        errx(STATUS_TROUBLE, "%s: %s", self->driver_name, strerror((int)-count));
    }
    if ((size_t)count != out_size) {
        errx(STATUS_WRONG_ANSWER, "%s gave %zd bytes of %zu", self->driver_name, count, out_size);
    }
}

static void kcapi_route_close(struct route *route)
{
    kcapi_md_destroy(((struct kcapi_route *)route)->handle);
    free(route);
}

static struct route *open_driver(const char *function, const char *suffix)
{
    struct kcapi_route *self = calloc(1, sizeof(*self));

    if (!self) {
        err(STATUS_TROUBLE, "%s", function);
    }
    snprintf(self->driver_name, sizeof(self->driver_name), "%s%s", function, suffix);
    kcapi_set_verbosity(KCAPI_LOG_NONE);

    int error = kcapi_md_init(&self->handle, self->driver_name, 0);
    if (error) {
        errx(STATUS_TROUBLE, "cannot bind %s: %s", self->driver_name, strerror(-error));
    }
    self->route = (struct route){
        .max_output = kcapi_md_digestsize(self->handle),
        .hash = kcapi_route_hash,
        .close = kcapi_route_close,
    };
    if (self->route.max_output == 0) {
        errx(STATUS_TROUBLE, "%s has no digest size", self->driver_name);
    }
    return &self->route;
}

struct route *route_open_ahash(const char *function)
{
    return open_driver(function, "-sha3pl");
}

struct route *route_open_shash(const char *function)
{
    return open_driver(function, "-sha3pl-sync");
}
