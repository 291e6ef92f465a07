// SPDX-License-Identifier: MIT
// KEM requests as jobs for the engine. The library's calls and the plugin both build on this.
//
// Every request here is valid, and has its seed. Its lengths are not read, and its status not set.
#ifndef SHA3PL_ENGINE_H
#define SHA3PL_ENGINE_H

#include <linux/sha3pl.h>
#include <stdbool.h>

#include "sha3pl.h"

#define ENGINE_SCHEMES SHA3PL_KYBER_1024

struct engine_scheme {
    const char *name;
    struct sha3pl_kem_sizes sizes;
};

// By enum sha3pl_kem.
extern const struct engine_scheme sha3pl_engine_schemes[1 + ENGINE_SCHEMES];

static inline size_t engine_seed_len(enum sha3pl_kem_step step)
{
    if (step == SHA3PL_DECAPS) {
        return 0;
    }
    return step == SHA3PL_KEYGEN ? SHA3PL_KEM_KEYGEN_SEED : SHA3PL_KEM_ENCAPS_SEED;
}

// Whether the policy allows the accelerator, and the driver offered this scheme when last asked. A
// process that keeps getting false asks again now and then.
bool sha3pl_engine_offers(enum sha3pl_kem kem);

// Fills in the job for a request, and the operands that it points to.
void sha3pl_engine_prepare(const struct sha3pl_kem_request *request, struct sha3pl_job *job,
                           struct sha3pl_kem_operands *operands);

// Takes the errno of the job's batch, or 0. Completes the outputs if all went well, wipes the
// operands, and returns the request's status.
int sha3pl_engine_conclude(const struct sha3pl_kem_request *request,
                           struct sha3pl_kem_operands *operands, int error);

// All of that, in one system call. A failure leaves the outputs alone, except for -EFAULT.
int sha3pl_engine_run(const struct sha3pl_kem_request *request);

#endif
