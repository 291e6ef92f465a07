// SPDX-License-Identifier: MIT
// Chooses the hasher that --route asks for, and does the reporting for --require-hardware and
// --verbose.
#ifndef SHA3SUM_ROUTE_H
#define SHA3SUM_ROUTE_H

#include <stdbool.h>
#include <stdint.h>

#include "algorithm.h"
#include "hasher.h"
#include "input/filter.h"

enum route { ROUTE_AUTO, ROUTE_KCAPI, ROUTE_BATCH, ROUTE_SOFTWARE };

struct route_request {
    enum route route;
    bool require_hardware;
    bool verbose;
};

// Keeps each hasher for reuse until the command ends. To start, set `request` and zero the rest.
struct router {
    struct route_request request;
    bool uses_library;
    bool uses_kcapi;
    int64_t first_fallbacks; // the driver's count before libkcapi's first hash, or a negative errno
    struct hasher *hashers[ALGORITHM_COUNT][2]; // libsha3pl's, then libkcapi's
};

bool route_find(const char *name, enum route *route);

// A hasher that can give `output_bytes` in that mode. If there is none, says why and gives NULL.
struct hasher *router_hasher(struct router *router, const struct algorithm *algorithm,
                             uint64_t output_bytes, enum mode mode);

// Frees the hashers. False, with a message, if hardware was required and software did any work.
bool router_close(struct router *router);

#endif
