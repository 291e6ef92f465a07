// SPDX-License-Identifier: MIT
// The public calls that sign or verify a message which comes in pieces.
#include "common/secret.h"
#include "request.h"
#include "run.h"
#include "sponge/arguments.h"

// What a struct sha3pl_sig_ctx holds. All zero means that nothing is under way.
struct __attribute__((may_alias)) stream {
    // The first is for mu, for R, or for verification's H_msg. The second is for signing's H_msg.
    struct sha3pl_ctx hashes[2];
    size_t hashes_in_use;
    // Without its message's bytes, and without its seed, so that the context can be copied.
    struct sha3pl_sig_request request;
    uint8_t seed[SHA3PL_SIG_MAX_SIGN_SEED];
    // R, as the first pass over the message gave it.
    uint8_t randomizer[SLH_MAX_N];
    // The first absorb's error. What was absorbed is then not the caller's message.
    int error;
};

static_assert(sizeof(struct stream) <= sizeof(struct sha3pl_sig_ctx), "a context holds a stream");

static struct stream *live_stream(struct sha3pl_sig_ctx *ctx)
{
    struct stream *stream = (struct stream *)ctx;

    return stream && (stream->hashes_in_use == 1 || stream->hashes_in_use == 2) &&
                   is_sig(stream->request.sig)
               ? stream
               : NULL;
}

static struct sponge *sponge_of(struct stream *stream, size_t number)
{
    return (struct sponge *)&stream->hashes[number];
}

static struct sha3pl_sig_request seeded(const struct stream *stream)
{
    struct sha3pl_sig_request request = stream->request;

    request.seed = stream->seed;
    return request;
}

static void begin_first_hash(struct stream *stream)
{
    const struct sha3pl_sig_request request = seeded(stream);

    if (is_ml_dsa(request.sig)) {
        sha3pl_message_begin_mu(sponge_of(stream, 0), &request);
    } else if (request.step == SHA3PL_SIG_VERIFY) {
        sha3pl_message_begin_digest(sponge_of(stream, 0), &request, request.signature);
    } else {
        sha3pl_message_begin_randomizer(sponge_of(stream, 0), &request);
    }
}

int sha3pl_sig_init(struct sha3pl_sig_ctx *ctx, const struct sha3pl_sig_request *request)
{
    struct stream *stream = (struct stream *)ctx;

    // A caller that ignores an error must not go on with what the context held before.
    sha3pl_sig_wipe(ctx);
    if (!ctx || !request || request->step == SHA3PL_SIG_KEYGEN ||
        request->message.form == SHA3PL_MU) {
        return -EINVAL;
    }
    int status = sha3pl_sig_admit(request);

    if (status != 0) {
        return status;
    }
    status = sha3pl_sig_take_seed(request, stream->seed);
    if (status != 0) {
        sha3pl_sig_wipe(ctx);
        return sha3pl_sig_settle(request, status);
    }
    stream->request = *request;
    stream->hashes_in_use = 1;
    begin_first_hash(stream);
    stream->request.seed = stream->request.message.bytes = NULL;
    stream->request.message.len = 0;
    sha3pl_wipe_stack();
    return 0;
}

int sha3pl_sig_absorb(struct sha3pl_sig_ctx *ctx, const void *in, size_t in_len)
{
    struct stream *stream = live_stream(ctx);

    if (!stream) {
        return -EINVAL;
    }
    for (size_t i = 0; i < stream->hashes_in_use && !stream->error; i++) {
        stream->error = sha3pl_absorb(&stream->hashes[i], in, in_len);
    }
    if (stream->request.step != SHA3PL_SIG_VERIFY && !is_ml_dsa(stream->request.sig)) {
        sha3pl_wipe_stack();
    }
    return stream->error;
}

int sha3pl_sig_absorb_file(struct sha3pl_sig_ctx *ctx, int fd, uint64_t offset, uint64_t len)
{
    struct stream *stream = live_stream(ctx);

    if (!stream) {
        return -EINVAL;
    }
    for (size_t i = 0; i < stream->hashes_in_use && !stream->error; i++) {
        stream->error = sha3pl_absorb_file(&stream->hashes[i], fd, offset, len);
    }
    return stream->error;
}

static int finish_ml_dsa(struct stream *stream)
{
    struct sha3pl_sig_request request = seeded(stream);
    uint8_t mu[SHA3PL_SIG_MU];
    int status = sha3pl_message_end(sponge_of(stream, 0), mu, sizeof(mu));

    request.message = (struct sha3pl_message){.bytes = mu, .len = sizeof(mu), .form = SHA3PL_MU};
    return status ? status : sha3pl_dsa_run(&request);
}

// R is what keeps an attacker from choosing messages whose digests collide. So the second pass
// makes it again, to be sure that it belongs to the message that is signed.
static int finish_pass(struct stream *stream)
{
    const struct sha3pl_sig_request request = seeded(stream);
    const size_t n = sig_scheme(request.sig)->slh.n;
    uint8_t randomizer[SLH_MAX_N];
    int status = sha3pl_message_end(sponge_of(stream, 0), randomizer, n);

    if (status == 0 && stream->hashes_in_use == 1) {
        memcpy(stream->randomizer, randomizer, n);
        begin_first_hash(stream);
        sha3pl_message_begin_digest(sponge_of(stream, 1), &request, randomizer);
        stream->hashes_in_use = 2;
        status = -EAGAIN;
    } else if (status == 0 && !secret_equal(randomizer, stream->randomizer, n)) {
        status = -ENODATA;
    }
    sha3pl_wipe_stack();
    return status ? status : sha3pl_slh_sign_digest(&request, randomizer, sponge_of(stream, 1));
}

int sha3pl_sig_final(struct sha3pl_sig_ctx *ctx)
{
    struct stream *stream = live_stream(ctx);

    if (!stream) {
        return -EINVAL;
    }
    int status = stream->error;

    if (status == 0 && is_ml_dsa(stream->request.sig)) {
        status = finish_ml_dsa(stream);
    } else if (status == 0 && stream->request.step == SHA3PL_SIG_VERIFY) {
        status = sha3pl_slh_verify_digest(&stream->request, sponge_of(stream, 0));
    } else if (status == 0) {
        status = finish_pass(stream);
    }
    if (status != -EAGAIN || stream->error) {
        sha3pl_sig_settle(&stream->request, status);
        sha3pl_sig_wipe(ctx);
    }
    return status;
}

void sha3pl_sig_wipe(struct sha3pl_sig_ctx *ctx)
{
    if (ctx) {
        secret_wipe(ctx, sizeof(*ctx));
    }
}
