// SPDX-License-Identifier: MIT
// A queue of SLH-DSA's jobs. It goes to the driver when it is full or flushed. Then the wanted
// values are picked out of each job's output.
//
// After a failure, later jobs are dropped. So a caller need only look at the last flush's status.
#ifndef SHA3PL_TREE_JOBS_H
#define SHA3PL_TREE_JOBS_H

#include "channel/channel.h"
#include "slh_address.h"

// Room for the input and output of a whole verification's XMSS_ROOT jobs, which must go together.
#define TREE_JOBS_BYTES ((size_t)48 << 10)

// What is wanted of a job's output. Values are n bytes apart at `to` and `path`.
struct tree_pick {
    // How many values the output has. The last `kept` of them go to `to`.
    size_t values;
    size_t kept;
    uint8_t *to;
    // If not NULL, the output is a tree's rows, and this takes the authentication path of the
    // node in its first row whose number is `chosen`.
    uint8_t *path;
    uint32_t chosen;
};

struct tree_jobs {
    const struct sig_scheme *scheme;
    const uint8_t *public_seed;
    int status;
    size_t count;
    // The bytes in use now, and the most that have been.
    size_t used;
    size_t touched;
    struct sha3pl_job jobs[CHANNEL_MAX_JOBS];
    struct sha3pl_signature_operands operands[CHANNEL_MAX_JOBS];
    struct tree_pick picks[CHANNEL_MAX_JOBS];
    uint8_t bytes[TREE_JOBS_BYTES];
};

void sha3pl_tree_jobs_begin(struct tree_jobs *queue, enum sha3pl_sig sig,
                            const uint8_t *public_seed);

// Adds a job whose input has PK.seed and then so many addresses and values. Gives where the first
// address goes. The caller writes them all before it adds another job.
uint8_t *sha3pl_tree_jobs_add(struct tree_jobs *queue, uint8_t operation, size_t addresses,
                              size_t values, struct tree_pick pick);

// Writes values as the engine reads them, and gives the byte after them.
uint8_t *sha3pl_tree_jobs_put(const struct tree_jobs *queue, uint8_t *to, const uint8_t *values,
                              size_t count);

// Gives the status of all the jobs so far.
int sha3pl_tree_jobs_flush(struct tree_jobs *queue);

// Flushes, and wipes what the jobs held.
int sha3pl_tree_jobs_end(struct tree_jobs *queue);

#endif
