// SPDX-License-Identifier: MIT
#include "dispatch.h"

#include <assert.h>

#include "channel/channel.h"
#include "channel/policy.h"
#include "common/secret.h"

// The most input in a batch of several jobs. The driver needs memory for each long input, and more
// would take much of the user's quota.
#define GROUP_MAX_IN ((size_t)4 << 20)

static_assert(offsetof(struct sponge, position) == offsetof(struct sha3pl_state, position) &&
                  offsetof(struct sponge, rate) == sizeof(struct sha3pl_state),
              "a sponge starts with the driver's state");

// The driver works on a copy of the sponge, so that a call that fails half-way spoils nothing.
static struct sha3pl_job job_on_copy(const struct sponge *sponge, struct sha3pl_state *copy)
{
    memcpy(copy, sponge, sizeof(*copy));
    return (struct sha3pl_job){
        .opcode = SHA3PL_OP_SPONGE,
        .rate = sponge->rate,
        .pad = sponge->pad,
        .flags = SHA3PL_JOB_SAVE | (sponge->permuted || sponge->position ? SHA3PL_JOB_LOAD : 0),
        .state = (uintptr_t)copy,
    };
}

static void take_copy(struct sponge *sponge, struct sha3pl_state *copy, bool done)
{
    if (done) {
        memcpy(sponge, copy, sizeof(*copy));
        sponge->permuted = 1;
    }
    secret_wipe(copy, sizeof(*copy));
}

static bool offload_moves(const struct sponge_move *moves, size_t count, size_t permutations)
{
    struct sha3pl_job jobs[DISPATCH_MAX_MOVES];
    struct sha3pl_state states[DISPATCH_MAX_MOVES];

    assert(count && count <= DISPATCH_MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        jobs[i] = job_on_copy(moves[i].sponge, &states[i]);
        jobs[i].flags |= moves[i].squeeze && !moves[i].sponge->squeezing ? SHA3PL_JOB_FINISH : 0;
        jobs[i].in_len = moves[i].in_len;
        jobs[i].out_len = moves[i].out_len;
        jobs[i].in = (uintptr_t)moves[i].in;
        jobs[i].out = (uintptr_t)moves[i].out;
    }
    bool done = sha3pl_channel_run(jobs, count, permutations);

    for (size_t i = 0; i < count; i++) {
        take_copy(moves[i].sponge, &states[i], done);
        moves[i].sponge->refused |= !done && sha3pl_hardware_required();
    }
    return done;
}

bool sha3pl_dispatch_file(struct sponge *sponge, int fd, uint64_t offset, size_t len)
{
    size_t permutations = (sponge->position + len) / sponge->rate;
    struct sha3pl_state state;

    if (!policy_offloads_with_state(permutations)) {
        return false;
    }
    struct sha3pl_job job = job_on_copy(sponge, &state);

    job.flags |= SHA3PL_JOB_FILE;
    job.fd = fd;
    job.in = offset;
    job.in_len = len;
    bool done = sha3pl_channel_run(&job, 1, permutations);

    take_copy(sponge, &state, done);
    return done;
}

static void do_moves(const struct sponge_move *moves, size_t count)
{
    size_t permutations = count * sponge_move_permutations(moves);

    if (policy_offloads_with_state(permutations) && offload_moves(moves, count, permutations)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        sha3pl_sponge_move(&moves[i]);
    }
    policy_count(SHA3PL_COUNT_SOFTWARE, permutations);
}

static __attribute__((noinline)) void
do_moves_in_pieces(const struct sponge_move *moves, size_t count, size_t max_in, size_t max_out)
{
    struct sponge_move pieces[DISPATCH_MAX_MOVES];
    size_t absorbed = 0;
    size_t squeezed = 0;

    while (absorbed < moves->in_len || squeezed < moves->out_len) {
        size_t in_len = smaller(moves->in_len - absorbed, max_in);
        bool squeeze = moves->squeeze && absorbed + in_len == moves->in_len;
        size_t out_len = squeeze ? smaller(moves->out_len - squeezed, max_out) : 0;

        for (size_t i = 0; i < count; i++) {
            pieces[i] = (struct sponge_move){
                .sponge = moves[i].sponge,
                .in = in_len ? moves[i].in + absorbed : NULL,
                .in_len = in_len,
                .out = out_len ? moves[i].out + squeezed : NULL,
                .out_len = out_len,
                .squeeze = squeeze,
            };
        }
        do_moves(pieces, count);
        absorbed += in_len;
        squeezed += out_len;
    }
}

void sha3pl_dispatch_moves(const struct sponge_move *moves, size_t count)
{
    size_t max_in = count == 1 ? CHANNEL_MAX_IN : GROUP_MAX_IN / DISPATCH_MAX_MOVES;
    size_t max_out = count == 1 ? CHANNEL_MAX_OUT : CHANNEL_MAX_OUT / DISPATCH_MAX_MOVES;

    if (moves->in_len <= max_in && moves->out_len <= max_out) {
        do_moves(moves, count);
    } else {
        do_moves_in_pieces(moves, count, max_in, max_out);
    }
}

// For a request that is too long for one batch, or whose output overlaps its input. In that case
// the input is absorbed by a call of its own. A call that also wrote output could fail half-way,
// and leave software to start again on input that had been overwritten.
static __attribute__((noinline)) bool do_request_alone(const struct sha3pl_request *request)
{
    struct sponge sponge;
    struct sponge_move move = {.sponge = &sponge, .in = request->in, .in_len = request->in_len};

    sponge_init(&sponge, request->function);
    if (dispatch_in_place(request)) {
        sha3pl_dispatch_moves(&move, 1);
        move.in_len = 0;
    }
    move.out = request->out;
    move.out_len = request->out_len;
    move.squeeze = true;
    sha3pl_dispatch_moves(&move, 1);
    secret_wipe(sponge.lanes, sizeof(sponge.lanes));
    return sponge.refused;
}

// Does the first requests that fit one batch, and returns how many: none if the first does not.
static __attribute__((noinline)) size_t do_group(const struct sha3pl_request *requests,
                                                 size_t count, bool *refused)
{
    count = smaller(count, CHANNEL_MAX_JOBS);
    // No longer than need be: the most takes 6 KiB, and a thread keeps each page that it touches.
    struct sha3pl_job jobs[count];
    size_t in_room = GROUP_MAX_IN;
    size_t out_room = CHANNEL_MAX_OUT;
    size_t permutations = 0;
    size_t taken = 0;

    for (; taken < count; taken++) {
        const struct sha3pl_request *request = &requests[taken];

        if (request->in_len > in_room || request->out_len > out_room ||
            dispatch_in_place(request)) {
            break;
        }
        in_room -= request->in_len;
        out_room -= request->out_len;
        permutations += sponge_request_permutations(request);
        jobs[taken] = dispatch_job(request);
    }
    if (policy_offloads(permutations)) {
        if (sha3pl_channel_run(jobs, taken, permutations)) {
            return taken;
        }
        *refused |= sha3pl_hardware_required();
    }
    for (size_t i = 0; i < taken; i++) {
        sha3pl_sponge_hash(&requests[i]);
    }
    policy_count(SHA3PL_COUNT_SOFTWARE, permutations);
    return taken;
}

static inline void hash_in_software(const struct sha3pl_request *request, size_t permutations)
{
    sha3pl_sponge_hash(request);
    policy_count(SHA3PL_COUNT_SOFTWARE, permutations);
}

static __attribute__((noinline)) bool offload_request(const struct sha3pl_request *request,
                                                      size_t permutations)
{
    if (request->in_len > CHANNEL_MAX_IN || request->out_len > CHANNEL_MAX_OUT ||
        dispatch_in_place(request)) {
        return do_request_alone(request);
    }
    const struct sha3pl_job job = dispatch_job(request);

    if (sha3pl_channel_run(&job, 1, permutations)) {
        return false;
    }
    hash_in_software(request, permutations);
    return sha3pl_hardware_required();
}

// One short hash in software is the commonest case, as in SPHINCS+, so all else is out of line.
bool sha3pl_dispatch_request(const struct sha3pl_request *request, size_t permutations)
{
    if (policy_offloads(permutations)) {
        return offload_request(request, permutations);
    }
    hash_in_software(request, permutations);
    return false;
}

bool sha3pl_dispatch_requests(const struct sha3pl_request *requests, size_t count)
{
    bool refused = false;

    if (count == 1) {
        return sha3pl_dispatch_request(requests, sponge_request_permutations(requests));
    }
    while (count) {
        size_t taken = do_group(requests, count, &refused);

        if (!taken) {
            refused |= do_request_alone(requests);
            taken = 1;
        }
        requests += taken;
        count -= taken;
    }
    return refused;
}
