// SPDX-License-Identifier: MIT
// What each value of --route means.
#ifndef SHA3SUM_ROUTE_H
#define SHA3SUM_ROUTE_H

#include <stdbool.h>
#include <stdint.h>

#include "algorithm.h"
#include "hasher.h"

enum route { ROUTE_AUTO, ROUTE_KCAPI, ROUTE_BATCH, ROUTE_SOFTWARE };

bool route_find(const char *name, enum route *route);

// A hasher on that route, which can give `output_bytes`. If there is none, says why and gives NULL.
struct hasher *route_open(enum route route, const struct algorithm *algorithm,
                          uint64_t output_bytes);

#endif
