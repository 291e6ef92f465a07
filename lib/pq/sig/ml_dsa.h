// SPDX-License-Identifier: MIT
// ML-DSA's requests as jobs for the engine. Signing may take several, and the others take one.
#ifndef SHA3PL_ML_DSA_H
#define SHA3PL_ML_DSA_H

#include "message.h"

// A request under way. It may be moved between one job's conclusion and the next job.
struct dsa_task {
    const struct sha3pl_sig_request *request;
    struct sha3pl_signature_operands operands;
    uint8_t operation;
    // The job's input, or for SHA3PL_OPERATION_VERIFY its prefix.
    uint8_t bytes[MESSAGE_MAX_PREFIX];
};

// Takes the seed, and hashes the message unless the engine will. The request's `seed` is not read.
// If this fails, the task holds no secret.
int sha3pl_dsa_begin(struct dsa_task *task, const struct sha3pl_sig_request *request,
                     const uint8_t *seed);

struct sha3pl_job sha3pl_dsa_job(struct dsa_task *task);

// Takes the errno of the job's batch, or 0. Gives -EAGAIN if the task needs another job. Otherwise
// it wipes the task, and gives the request's status.
int sha3pl_dsa_conclude(struct dsa_task *task, int error);

// All of that. A failure leaves the outputs alone, except for -EFAULT.
int sha3pl_dsa_run(const struct sha3pl_sig_request *request);

#endif
