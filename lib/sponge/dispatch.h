// SPDX-License-Identifier: MIT
// Does a sponge's work on the accelerator or in software, as the policy says, and counts it. The
// callers have checked the arguments.
//
// The work is always done. If software had to stand in where hardware is required, a sponge is
// marked `refused`, and a call without one returns true.
#ifndef SHA3PL_DISPATCH_H
#define SHA3PL_DISPATCH_H

#include <linux/sha3pl.h>

#include "channel/policy.h"
#include "sponge.h"

// The most sponges that one call takes: liboqs hashes up to four messages side by side.
#define DISPATCH_MAX_MOVES 4

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline bool dispatch_overlap(const void *a, size_t a_len, const void *b, size_t b_len)
{
    return (uintptr_t)a - (uintptr_t)b < b_len || (uintptr_t)b - (uintptr_t)a < a_len;
}

static inline bool dispatch_in_place(const struct sha3pl_request *request)
{
    return dispatch_overlap(request->in, request->in_len, request->out, request->out_len);
}

// The job for a request that fits one batch, and whose output does not overlap its input.
static inline struct sha3pl_job dispatch_job(const struct sha3pl_request *request)
{
    return (struct sha3pl_job){
        .opcode = SHA3PL_OP_SPONGE,
        .rate = sha3pl_shapes[request->function].rate,
        .pad = sha3pl_shapes[request->function].pad,
        .flags = SHA3PL_JOB_FINISH,
        .in_len = request->in_len,
        .out_len = request->out_len,
        .in = (uintptr_t)request->in,
        .out = (uintptr_t)request->out,
    };
}

// As sha3pl_hash_batch.
bool sha3pl_dispatch_requests(const struct sha3pl_request *requests, size_t count);

// One request, which takes that many permutations.
bool sha3pl_dispatch_request(const struct sha3pl_request *request, size_t permutations);

// Does the moves in one trip, if they fit. They have the same lengths, and their sponges the same
// rate and position. No output may overlap an input.
void sha3pl_dispatch_moves(const struct sponge_move *moves, size_t count);

// The next two are sha3pl_dispatch_moves for one sponge, with less overhead when software does the
// work.

static inline void dispatch_absorb(struct sponge *sponge, const void *in, size_t len)
{
    size_t permutations = (sponge->position + len) / sponge->rate;

    if (policy_offloads_with_state(permutations)) {
        sha3pl_dispatch_moves(&(struct sponge_move){sponge, in, len, NULL, 0, false}, 1);
    } else {
        policy_count(SHA3PL_COUNT_SOFTWARE, permutations);
        sha3pl_sponge_absorb(sponge, in, len);
    }
}

static inline void dispatch_squeeze(struct sponge *sponge, void *out, size_t len)
{
    size_t permutations =
        sponge_move_permutations(&(struct sponge_move){sponge, NULL, 0, out, len, true});

    if (policy_offloads_with_state(permutations)) {
        sha3pl_dispatch_moves(&(struct sponge_move){sponge, NULL, 0, out, len, true}, 1);
    } else {
        policy_count(SHA3PL_COUNT_SOFTWARE, permutations);
        sha3pl_sponge_squeeze(sponge, out, len);
    }
}

// Has the accelerator absorb up to CHANNEL_MAX_IN bytes of a file. Returns false, having changed
// nothing, if it would not or could not.
bool sha3pl_dispatch_file(struct sponge *sponge, int fd, uint64_t offset, size_t len);

#endif
