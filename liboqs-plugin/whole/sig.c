// SPDX-License-Identifier: MIT
#include "sig.h"

#include "common/secret.h"
#include "pq/sig/run.h"

typedef const uint8_t *input;
typedef OQS_STATUS keypair(uint8_t *, uint8_t *);
typedef OQS_STATUS sign(uint8_t *, size_t *, input, size_t, input);
typedef OQS_STATUS sign_with_context(uint8_t *, size_t *, input, size_t, input, size_t, input);
typedef OQS_STATUS verify(input, size_t, input, size_t, input);
typedef OQS_STATUS verify_with_context(input, size_t, input, size_t, input, size_t, input);

// SPHINCS+'s calls with a context pass the work on to those without, and so come back here.
static _Thread_local bool is_passing_on;

static OQS_STATUS call_original(const struct sha3pl_sig_request *r, size_t *signed_len,
                                enum sig_call call, const void *caller)
{
    any_function *original = sha3pl_oqs_original(SIG_ORIGINAL(r->sig, call), caller);
    const struct sha3pl_message *m = &r->message;
    OQS_STATUS result = OQS_ERROR;

    is_passing_on = true;
    switch (original ? call : SIG_CALLS) {
    case SIG_keypair:
        result = ((keypair *)original)(r->public_key, r->secret_key);
        break;
    case SIG_sign:
        result = ((sign *)original)(r->signature, signed_len, m->bytes, m->len, r->secret_key);
        break;
    case SIG_sign_with_ctx_str:
        result = ((sign_with_context *)original)(r->signature, signed_len, m->bytes, m->len,
                                                 m->context, m->context_len, r->secret_key);
        break;
    case SIG_verify:
        result =
            ((verify *)original)(m->bytes, m->len, r->signature, r->signature_len, r->public_key);
        break;
    case SIG_verify_with_ctx_str:
        result = ((verify_with_context *)original)(m->bytes, m->len, r->signature, r->signature_len,
                                                   m->context, m->context_len, r->public_key);
        break;
    default:
        break;
    }
    is_passing_on = false;
    return result;
}

// liboqs refuses these at once. Its versions differ in what they draw and write as they do so.
static bool is_odd(const struct sha3pl_sig_request *request)
{
    const struct sha3pl_message *message = &request->message;

    if (request->step == SHA3PL_SIG_VERIFY &&
        request->signature_len != sig_scheme(request->sig)->sizes.signature) {
        return true;
    }
    if (is_sphincs(request->sig)) {
        return message->context || message->context_len;
    }
    return message->context_len > (message->context ? SHA3PL_SIG_MAX_CONTEXT : 0);
}

OQS_STATUS sha3pl_oqs_sig(struct sha3pl_sig_request *request, size_t *signed_len,
                          enum sig_call call, const void *caller)
{
    if (is_passing_on || is_odd(request)) {
        return call_original(request, signed_len, call, caller);
    }
    uint8_t seed[SHA3PL_SIG_MAX_KEYGEN_SEED];
    int status = sha3pl_oqs_obstacle(sig_scheme(request->sig)->in_engine, caller);
    const size_t drawn = status == 0 ? sig_seed_len(request) : 0;
    OQS_STATUS result = OQS_ERROR;

    if (drawn) {
        sha3pl_oqs_draw(seed, drawn, caller);
    }
    request->seed = seed;
    status = status ? status : sig_run(request);
    if (status == 0) {
        result = OQS_SUCCESS;
        if (request->step == SHA3PL_SIG_SIGN) {
            *signed_len = sig_scheme(request->sig)->sizes.signature;
        }
    } else if (status != -EBADMSG && sha3pl_fall_back(SHA3PL_WORK_SIGNATURE, status) == 0) {
        sha3pl_oqs_replay(seed, drawn);
        result = call_original(request, signed_len, call, caller);
        sha3pl_oqs_replay(NULL, 0);
    }
    request->seed = NULL;
    secret_wipe(seed, sizeof(seed));
    return result;
}
