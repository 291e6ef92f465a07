// SPDX-License-Identifier: MIT
#include "tree_jobs.h"

#include <assert.h>

#include "common/secret.h"

#define CELL_BYTES 16

// The engine fills each value up to whole cells.
static size_t stride_of(const struct tree_jobs *queue)
{
    return ((size_t)queue->scheme->slh.n + CELL_BYTES - 1) / CELL_BYTES * CELL_BYTES;
}

void sha3pl_tree_jobs_begin(struct tree_jobs *queue, enum sha3pl_sig sig,
                            const uint8_t *public_seed)
{
    queue->scheme = sig_scheme(sig);
    queue->public_seed = public_seed;
    queue->status = 0;
    queue->count = queue->used = queue->touched = 0;
}

uint8_t *sha3pl_tree_jobs_put(const struct tree_jobs *queue, uint8_t *to, const uint8_t *values,
                              size_t count)
{
    const size_t n = queue->scheme->slh.n;
    const size_t stride = stride_of(queue);

    if (n == stride) {
        memcpy(to, values, count * n);
        return to + (count * n);
    }
    for (; count; count--, to += stride, values += n) {
        memcpy(to, values, n);
        memset(to + n, 0, stride - n);
    }
    return to;
}

uint8_t *sha3pl_tree_jobs_add(struct tree_jobs *queue, uint8_t operation, size_t addresses,
                              size_t values, struct tree_pick pick)
{
    const size_t in_len = ((1 + values) * stride_of(queue)) + (addresses * SLH_ADDRESS_BYTES);
    const size_t out_len = pick.values * stride_of(queue);

    if (queue->count == CHANNEL_MAX_JOBS || in_len + out_len > TREE_JOBS_BYTES - queue->used) {
        sha3pl_tree_jobs_flush(queue);
    }
    assert(in_len + out_len <= TREE_JOBS_BYTES);
    uint8_t *in = queue->bytes + queue->used;

    queue->used += in_len + out_len;
    queue->picks[queue->count] = pick;
    queue->operands[queue->count] = (struct sha3pl_signature_operands){0};
    queue->jobs[queue->count] = (struct sha3pl_job){
        .opcode = SHA3PL_OP_SIGNATURE,
        .scheme = queue->scheme->in_engine,
        .operation = operation,
        .in = (uintptr_t)in,
        .in_len = in_len,
        .out = (uintptr_t)(in + in_len),
        .out_len = out_len,
        .operands = (uintptr_t)&queue->operands[queue->count],
    };
    queue->count++;
    return sha3pl_tree_jobs_put(queue, in, queue->public_seed, 1);
}

static void take(const struct tree_jobs *queue, const uint8_t *out, struct tree_pick pick)
{
    const size_t n = queue->scheme->slh.n;
    const size_t stride = stride_of(queue);

    for (size_t i = 0; i < pick.kept; i++) {
        memcpy(pick.to + (i * n), out + ((pick.values - pick.kept + i) * stride), n);
    }
    for (size_t width = (pick.values + 1) / 2; pick.path && width > 1; width /= 2) {
        memcpy(pick.path, out + (((pick.chosen ^ 1) & (width - 1)) * stride), n);
        out += width * stride;
        pick.path += n;
        pick.chosen /= 2;
    }
}

int sha3pl_tree_jobs_flush(struct tree_jobs *queue)
{
    const bool sends = queue->count && queue->status == 0;
    const int error = sends ? sha3pl_channel_send(queue->jobs, queue->count, NULL) : 0;
    const uint8_t *at = queue->bytes;

    for (size_t i = 0; i < queue->count && queue->status == 0; i++) {
        queue->status = sha3pl_engine_status(error, queue->operands[i].verdict, SHA3PL_VERDICT_OK);
        if (queue->status == 0) {
            take(queue, at + queue->jobs[i].in_len, queue->picks[i]);
        }
        at += queue->jobs[i].in_len + queue->jobs[i].out_len;
    }
    queue->touched = queue->used > queue->touched ? queue->used : queue->touched;
    queue->count = queue->used = 0;
    return queue->status;
}

int sha3pl_tree_jobs_end(struct tree_jobs *queue)
{
    int status = sha3pl_tree_jobs_flush(queue);

    secret_wipe(queue->bytes, queue->touched);
    return status;
}
