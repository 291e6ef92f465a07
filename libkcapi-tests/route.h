// SPDX-License-Identifier: MIT
// The ways into the driver that the vectors take. A call that fails ends the program.
#ifndef CAVP_ROUTE_H
#define CAVP_ROUTE_H

#include <stddef.h>
#include <stdint.h>

// One function, bound on one route.
struct route {
    // The most output that the route can give; SIZE_MAX if it has no limit.
    size_t max_output;
    // `out` may overlap `in`.
    void (*hash)(struct route *self, const uint8_t *in, size_t in_size, uint8_t *out,
                 size_t out_size);
    void (*close)(struct route *self);
};

// `function` is the kernel's name for it, such as "sha3-256". Each route binds the accelerator's
// driver name, so that no other implementation can answer in its place.
typedef struct route *route_opener(const char *function);

route_opener route_open_ahash;
route_opener route_open_shash;
route_opener route_open_xof;

#endif
