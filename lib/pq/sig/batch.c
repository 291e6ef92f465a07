// SPDX-License-Identifier: MIT
// sha3pl_sig_batch. ML-DSA's requests go to the driver in two parts that take turns, so that the
// engine always has work. One of SLH-DSA's is whole batches of jobs already, and is done by itself.
#include "channel/channel.h"
#include "common/secret.h"
#include "ml_dsa.h"
#include "request.h"
#include "sponge/arguments.h"

#define PART_TASKS 4

struct part {
    struct dsa_task tasks[PART_TASKS];
    struct sha3pl_sig_request *requests[PART_TASKS];
    size_t count;
    struct channel_ticket ticket;
    // The errno with which the driver refused them.
    int error;
};

// Adds the request to the part, or else gives it its status.
static void take(struct part *part, struct sha3pl_sig_request *request)
{
    uint8_t seed[SHA3PL_SIG_MAX_KEYGEN_SEED];

    if (!is_ml_dsa(request->sig)) {
        request->status = sha3pl_sig_perform(request);
        return;
    }
    request->status = sha3pl_sig_admit(request);
    if (request->status != 0) {
        return;
    }
    int status = sha3pl_sig_take_seed(request, seed);

    status = status ? status : sha3pl_dsa_begin(&part->tasks[part->count], request, seed);
    secret_wipe(seed, sizeof(seed));
    request->status = sha3pl_sig_settle(request, status);
    if (status == 0) {
        part->requests[part->count++] = request;
    }
}

static void submit(struct part *part)
{
    struct sha3pl_job jobs[PART_TASKS];

    for (size_t i = 0; i < part->count; i++) {
        jobs[i] = sha3pl_dsa_job(&part->tasks[i]);
    }
    part->error = part->count ? sha3pl_channel_send(jobs, part->count, &part->ticket) : 0;
}

// Leaves in the part only the tasks that need another job.
static void collect(struct part *part)
{
    const int error =
        part->error || !part->count ? part->error : sha3pl_channel_await(&part->ticket);
    size_t left = 0;

    for (size_t i = 0; i < part->count; i++) {
        int status = sha3pl_dsa_conclude(&part->tasks[i], error);

        if (status == -EAGAIN) {
            part->tasks[left] = part->tasks[i];
            part->requests[left++] = part->requests[i];
        } else {
            part->requests[i]->status = sha3pl_sig_settle(part->requests[i], status);
        }
    }
    part->count = left;
}

int sha3pl_sig_batch(struct sha3pl_sig_request *requests, size_t count)
{
    struct part parts[2] = {0};
    size_t next = 0;

    if (!is_array(requests, count, sizeof(*requests))) {
        return -EINVAL;
    }
    for (size_t turn = 0; next < count || parts[0].count || parts[1].count; turn = !turn) {
        while (next < count && parts[turn].count < PART_TASKS) {
            take(&parts[turn], &requests[next++]);
        }
        submit(&parts[turn]);
        collect(&parts[!turn]);
    }
    secret_wipe(parts, sizeof(parts));
    for (size_t i = 0; i < count; i++) {
        if (requests[i].status != 0) {
            return requests[i].status;
        }
    }
    return 0;
}
