// SPDX-License-Identifier: MIT
// The xof route: AF_ALG's "xof" type, which libkcapi does not know.
#include <err.h>
#include <linux/if_alg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "route.h"
#include "status.h"

struct xof_route {
    struct route route;
    int socket;
};

static void xof_route_hash(struct route *route, const uint8_t *in, size_t in_size, uint8_t *out,
                           size_t out_size)
{
    struct xof_route *self = (struct xof_route *)route;
    size_t sent = 0;

    // An empty message is sent too: that is what ends the one before it.
    do {
        ssize_t count = send(self->socket, in + sent, in_size - sent, 0);

        if (count < 0) {
            err(STATUS_TROUBLE, "xof: send");
        }
        sent += (size_t)count;
    } while (sent < in_size);

    for (size_t received = 0; received < out_size;) {
        ssize_t count = recv(self->socket, out + received, out_size - received, 0);

        if (count < 0) {
            err(STATUS_TROUBLE, "xof: recv");
        }
        if (count == 0) {
            errx(STATUS_WRONG_ANSWER, "xof gave %zu bytes of %zu", received, out_size);
        }
        received += (size_t)count;
    }
}

static void xof_route_close(struct route *route)
{
    close(((struct xof_route *)route)->socket);
    free(route);
}

struct route *route_open_xof(const char *function)
{
    struct sockaddr_alg address = {.salg_family = AF_ALG, .salg_type = "xof"};
    char *driver_name = (char *)address.salg_name;
    struct xof_route *self = calloc(1, sizeof(*self));

    if (!self) {
        err(STATUS_TROUBLE, "%s", function);
    }
    snprintf(driver_name, sizeof(address.salg_name), "%s-sha3pl", function);

    int bound = socket(AF_ALG, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (bound < 0 || bind(bound, (struct sockaddr *)&address, sizeof(address)) != 0) {
        err(STATUS_TROUBLE, "cannot bind %s as an xof", driver_name);
    }
    self->socket = accept(bound, NULL, NULL);
    if (self->socket < 0) {
        err(STATUS_TROUBLE, "xof: accept");
    }
    close(bound);
    self->route = (struct route){
        .max_output = SIZE_MAX,
        .hash = xof_route_hash,
        .close = xof_route_close,
    };
    return &self->route;
}
