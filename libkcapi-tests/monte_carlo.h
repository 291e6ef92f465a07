// SPDX-License-Identifier: MIT
// The Monte Carlo tests of NIST's SHA-3 Validation System: chains in which each output is the
// next message, with a checkpoint after every 1,000 hashes.
#ifndef CAVP_MONTE_CARLO_H
#define CAVP_MONTE_CARLO_H

#include "route.h"
#include "rsp.h"

struct chain {
    struct bytes output;     // the latest
    size_t next_output_size; // SHAKE only
};

// `rsp` is at its first vector.
void chain_start(struct chain *chain, const struct rsp *rsp);

void chain_run_to_checkpoint(struct chain *chain, const struct rsp *rsp, struct route *route);

#endif
