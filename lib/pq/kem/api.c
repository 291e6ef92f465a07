// SPDX-License-Identifier: MIT
// The public KEM calls. They check their arguments and draw the seeds, and job.c does the work.
#include <errno.h>

#include "channel/channel.h"
#include "common/random.h"
#include "common/secret.h"
#include "job.h"
#include "sponge/arguments.h"

// A batch goes to the driver in parts of this many requests. While the engine works on one part,
// the results of the last are copied out and the seeds of the next are drawn. Longer parts would
// save system calls, but leave the engine idle for longer at the start and the end.
#define PART_REQUESTS 8

static bool is_kem(enum sha3pl_kem kem)
{
    return kem >= SHA3PL_ML_KEM_512 && kem <= LAST_KEM && sha3pl_kem_schemes[kem].name;
}

const struct sha3pl_kem_sizes *sha3pl_kem_sizes(enum sha3pl_kem kem)
{
    return is_kem(kem) ? &sha3pl_kem_schemes[kem].sizes : NULL;
}

const char *sha3pl_kem_name(enum sha3pl_kem kem)
{
    return is_kem(kem) ? sha3pl_kem_schemes[kem].name : NULL;
}

int sha3pl_kem_probe(enum sha3pl_kem kem)
{
    return is_kem(kem) ? sha3pl_engine_probe(kem) : -EINVAL;
}

static int check(const struct sha3pl_kem_request *r)
{
    if (!is_kem(r->kem) || r->step < SHA3PL_KEYGEN || r->step > SHA3PL_DECAPS) {
        return -EINVAL;
    }
    const struct sha3pl_kem_sizes *sizes = &sha3pl_kem_schemes[r->kem].sizes;
    int status = 0;

    if (r->step != SHA3PL_DECAPS && (r->seed || r->seed_len)) {
        status = check_length(r->seed, r->seed_len, kem_seed_len(r));
    }
    if (r->step != SHA3PL_DECAPS && status == 0) {
        status = check_length(r->public_key, r->public_key_len, sizes->public_key);
    }
    if (r->step != SHA3PL_ENCAPS && status == 0) {
        status = check_length(r->secret_key, r->secret_key_len, sizes->secret_key);
    }
    if (r->step != SHA3PL_KEYGEN && status == 0) {
        status = check_length(r->ciphertext, r->ciphertext_len, sizes->ciphertext);
    }
    if (r->step != SHA3PL_KEYGEN && status == 0) {
        status = check_length(r->shared_secret, r->shared_secret_len, SHA3PL_KEM_SHARED_SECRET);
    }
    return status;
}

// Ends a valid request. Its outputs are zeroed if it failed.
static void settle(struct sha3pl_kem_request *request, int status)
{
    request->status = status;
    if (status == 0) {
        return;
    }
    if (request->step == SHA3PL_KEYGEN) {
        secret_wipe(request->public_key, request->public_key_len);
        secret_wipe(request->secret_key, request->secret_key_len);
    } else {
        secret_wipe(request->shared_secret, request->shared_secret_len);
    }
    if (request->step == SHA3PL_ENCAPS) {
        secret_wipe(request->ciphertext, request->ciphertext_len);
    }
}

// Returns whether the request can go to the engine. If it cannot, it has been given its status.
static bool admit(struct sha3pl_kem_request *request)
{
    request->status = check(request);
    if (request->status == 0 && !sha3pl_engine_offers(request->kem)) {
        settle(request, -ENODEV);
    }
    return request->status == 0;
}

static size_t missing_seed_len(const struct sha3pl_kem_request *request)
{
    return request->seed ? 0 : kem_seed_len(request);
}

static int perform(struct sha3pl_kem_request *request)
{
    uint8_t seed[SHA3PL_KEM_MAX_KEYGEN_SEED];
    int status = 0;

    if (!admit(request)) {
        return request->status;
    }
    if (missing_seed_len(request)) {
        status = sha3pl_draw(seed, missing_seed_len(request));
        request->seed = seed;
    }
    settle(request, status ? status : sha3pl_kem_run(request));
    request->seed = NULL;
    secret_wipe(seed, sizeof(seed));
    return request->status;
}

static int keygen(enum sha3pl_kem kem, const void *seed, size_t seed_len, void *public_key,
                  size_t public_key_len, void *secret_key, size_t secret_key_len)
{
    return perform(&(struct sha3pl_kem_request){
        .kem = kem,
        .step = SHA3PL_KEYGEN,
        .seed = seed,
        .seed_len = seed_len,
        .public_key = public_key,
        .public_key_len = public_key_len,
        .secret_key = secret_key,
        .secret_key_len = secret_key_len,
    });
}

static int encaps(enum sha3pl_kem kem, const void *seed, size_t seed_len, const void *public_key,
                  size_t public_key_len, void *ciphertext, size_t ciphertext_len,
                  void *shared_secret, size_t shared_secret_len)
{
    return perform(&(struct sha3pl_kem_request){
        .kem = kem,
        .step = SHA3PL_ENCAPS,
        .seed = seed,
        .seed_len = seed_len,
        .public_key = (void *)public_key,
        .public_key_len = public_key_len,
        .ciphertext = ciphertext,
        .ciphertext_len = ciphertext_len,
        .shared_secret = shared_secret,
        .shared_secret_len = shared_secret_len,
    });
}

int sha3pl_kem_keygen(enum sha3pl_kem kem, void *public_key, size_t public_key_len,
                      void *secret_key, size_t secret_key_len)
{
    return keygen(kem, NULL, 0, public_key, public_key_len, secret_key, secret_key_len);
}

int sha3pl_kem_keygen_derand(enum sha3pl_kem kem, const void *seed, size_t seed_len,
                             void *public_key, size_t public_key_len, void *secret_key,
                             size_t secret_key_len)
{
    if (!seed) {
        return -EINVAL;
    }
    return keygen(kem, seed, seed_len, public_key, public_key_len, secret_key, secret_key_len);
}

int sha3pl_kem_encaps(enum sha3pl_kem kem, const void *public_key, size_t public_key_len,
                      void *ciphertext, size_t ciphertext_len, void *shared_secret,
                      size_t shared_secret_len)
{
    return encaps(kem, NULL, 0, public_key, public_key_len, ciphertext, ciphertext_len,
                  shared_secret, shared_secret_len);
}

int sha3pl_kem_encaps_derand(enum sha3pl_kem kem, const void *seed, size_t seed_len,
                             const void *public_key, size_t public_key_len, void *ciphertext,
                             size_t ciphertext_len, void *shared_secret, size_t shared_secret_len)
{
    if (!seed) {
        return -EINVAL;
    }
    return encaps(kem, seed, seed_len, public_key, public_key_len, ciphertext, ciphertext_len,
                  shared_secret, shared_secret_len);
}

int sha3pl_kem_decaps(enum sha3pl_kem kem, const void *secret_key, size_t secret_key_len,
                      const void *ciphertext, size_t ciphertext_len, void *shared_secret,
                      size_t shared_secret_len)
{
    return perform(&(struct sha3pl_kem_request){
        .kem = kem,
        .step = SHA3PL_DECAPS,
        .secret_key = (void *)secret_key,
        .secret_key_len = secret_key_len,
        .ciphertext = (void *)ciphertext,
        .ciphertext_len = ciphertext_len,
        .shared_secret = shared_secret,
        .shared_secret_len = shared_secret_len,
    });
}

// Requests that the driver has been given together.
struct part {
    struct sha3pl_kem_request *requests[PART_REQUESTS];
    struct sha3pl_kem_operands operands[PART_REQUESTS];
    size_t count;
    struct channel_ticket ticket;
    // The errno with which the driver refused them.
    int error;
};

// The driver copies the seeds before it returns, so they need not outlive this call.
static void submit(struct part *part)
{
    uint8_t seeds[PART_REQUESTS * SHA3PL_KEM_MAX_KEYGEN_SEED];
    struct sha3pl_job jobs[PART_REQUESTS];
    size_t used = 0;

    for (size_t i = 0; i < part->count; i++) {
        struct sha3pl_kem_request seeded = *part->requests[i];

        seeded.seed = seeded.seed ? seeded.seed : seeds + used;
        used += missing_seed_len(part->requests[i]);
        sha3pl_kem_prepare(&seeded, &jobs[i], &part->operands[i]);
    }
    int status = sha3pl_draw(seeds, used);

    if (status == 0) {
        part->error = sha3pl_channel_send(jobs, part->count, &part->ticket);
    }
    while (status != 0 && part->count) {
        settle(part->requests[--part->count], status);
    }
    secret_wipe(seeds, used);
}

// Leaves the part empty.
static void collect(struct part *part)
{
    if (!part->count) {
        return;
    }
    int error = part->error ? part->error : sha3pl_channel_await(&part->ticket);

    for (size_t i = 0; i < part->count; i++) {
        settle(part->requests[i],
               sha3pl_kem_conclude(part->requests[i], &part->operands[i], error));
    }
    part->count = 0;
}

int sha3pl_kem_batch(struct sha3pl_kem_request *requests, size_t count)
{
    struct part parts[2];
    size_t turn = 0;

    if (!is_array(requests, count, sizeof(*requests))) {
        return -EINVAL;
    }
    parts[0].count = parts[1].count = 0;
    for (size_t next = 0; next < count; turn = !turn) {
        struct part *part = &parts[turn];

        for (; next < count && part->count < PART_REQUESTS; next++) {
            if (admit(&requests[next])) {
                part->requests[part->count++] = &requests[next];
            }
        }
        if (part->count) {
            submit(part);
        }
        collect(&parts[!turn]);
    }
    collect(&parts[!turn]);
    for (size_t i = 0; i < count; i++) {
        if (requests[i].status != 0) {
            return requests[i].status;
        }
    }
    return 0;
}
