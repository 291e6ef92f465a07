// SPDX-License-Identifier: MIT
#include "request.h"

#include "common/random.h"
#include "common/secret.h"
#include "run.h"
#include "sponge/arguments.h"

static int check_message(enum sha3pl_sig sig, const struct sha3pl_message *message)
{
    const bool takes_context = message->form == SHA3PL_PURE && !is_sphincs(sig);

    if (!is_buffer(message->bytes, message->len) ||
        !is_buffer(message->context, message->context_len) ||
        (unsigned)message->form > (is_ml_dsa(sig) ? SHA3PL_MU : SHA3PL_ENCODED)) {
        return -EINVAL;
    }
    if (message->context_len > (takes_context ? SHA3PL_SIG_MAX_CONTEXT : 0) ||
        (message->form == SHA3PL_MU && message->len != SHA3PL_SIG_MU)) {
        return -EMSGSIZE;
    }
    return 0;
}

static int check(const struct sha3pl_sig_request *r)
{
    if (!is_sig(r->sig) || r->step < SHA3PL_SIG_KEYGEN || r->step > SHA3PL_SIG_VERIFY) {
        return -EINVAL;
    }
    const struct sha3pl_sig_sizes *sizes = &sig_scheme(r->sig)->sizes;
    const bool makes_keys = r->step == SHA3PL_SIG_KEYGEN;
    const bool verifies = r->step == SHA3PL_SIG_VERIFY;
    int status = makes_keys ? 0 : check_message(r->sig, &r->message);

    if (status == 0 && sig_seed_len(r) && (r->seed || r->seed_len)) {
        status = check_length(r->seed, r->seed_len, sig_seed_len(r));
    }
    if (status == 0 && (makes_keys || verifies)) {
        status = check_length(r->public_key, r->public_key_len, sizes->public_key);
    }
    if (status == 0 && !verifies) {
        status = check_length(r->secret_key, r->secret_key_len, sizes->secret_key);
    }
    if (status != 0 || makes_keys) {
        return status;
    }
    // A signature comes from a stranger, so its length is no mistake of the caller's.
    if (verifies && r->signature_len != sizes->signature) {
        return -EBADMSG;
    }
    return check_length(r->signature, r->signature_len, sizes->signature);
}

int sha3pl_sig_settle(const struct sha3pl_sig_request *request, int status)
{
    if (status != 0 && request->step == SHA3PL_SIG_KEYGEN) {
        secret_wipe(request->public_key, request->public_key_len);
        secret_wipe(request->secret_key, request->secret_key_len);
    } else if (status != 0 && request->step != SHA3PL_SIG_VERIFY) {
        secret_wipe(request->signature, request->signature_len);
    }
    return status;
}

int sha3pl_sig_admit(const struct sha3pl_sig_request *request)
{
    int status = check(request);

    if (status == 0 && !sha3pl_engine_offers(sig_scheme(request->sig)->in_engine)) {
        return sha3pl_sig_settle(request, -ENODEV);
    }
    return status;
}

int sha3pl_sig_take_seed(const struct sha3pl_sig_request *request, uint8_t *seed)
{
    const size_t len = sig_seed_len(request);

    if (len && request->seed) {
        memcpy(seed, request->seed, len);
        return 0;
    }
    return len ? sha3pl_draw(seed, len) : 0;
}

int sha3pl_sig_perform(const struct sha3pl_sig_request *request)
{
    struct sha3pl_sig_request seeded = *request;
    uint8_t seed[SHA3PL_SIG_MAX_KEYGEN_SEED];
    int status = sha3pl_sig_admit(request);

    if (status != 0) {
        return status;
    }
    seeded.seed = seed;
    status = sha3pl_sig_take_seed(request, seed);
    status = status ? status : sig_run(&seeded);
    secret_wipe(seed, sizeof(seed));
    return sha3pl_sig_settle(request, status);
}
