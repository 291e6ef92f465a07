// SPDX-License-Identifier: MIT
// KEM requests as jobs for the engine. The library's calls and the plugin both build on this.
//
// Every request here is valid, and has its seed. Its lengths are not read, and its status not set.
#ifndef SHA3PL_KEM_JOB_H
#define SHA3PL_KEM_JOB_H

#include "pq/engine.h"

#define LAST_KEM SHA3PL_FIRESABER

struct kem_scheme {
    const char *name;
    struct sha3pl_kem_sizes sizes;
};

// By enum sha3pl_kem. The numbers between its values have no name.
extern const struct kem_scheme sha3pl_kem_schemes[1 + LAST_KEM];

static inline size_t kem_seed_len(const struct sha3pl_kem_request *request)
{
    if (request->step == SHA3PL_KEYGEN) {
        return sha3pl_kem_schemes[request->kem].sizes.keygen_seed;
    }
    return request->step == SHA3PL_ENCAPS ? SHA3PL_KEM_ENCAPS_SEED : 0;
}

// Fills in the job for a request, and the operands that it points to.
void sha3pl_kem_prepare(const struct sha3pl_kem_request *request, struct sha3pl_job *job,
                        struct sha3pl_kem_operands *operands);

// Takes the errno of the job's batch, or 0. Completes the outputs if all went well, wipes the
// operands, and returns the request's status.
int sha3pl_kem_conclude(const struct sha3pl_kem_request *request,
                        struct sha3pl_kem_operands *operands, int error);

// All of that, in one system call. A failure leaves the outputs alone, except for -EFAULT.
int sha3pl_kem_run(const struct sha3pl_kem_request *request);

#endif
