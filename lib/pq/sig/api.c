// SPDX-License-Identifier: MIT
// The public calls that do one signature operation. Each only writes its arguments as a request.
#include <errno.h>

#include "request.h"

const struct sha3pl_sig_sizes *sha3pl_sig_sizes(enum sha3pl_sig sig)
{
    return is_sig(sig) ? &sig_scheme(sig)->sizes : NULL;
}

const char *sha3pl_sig_name(enum sha3pl_sig sig)
{
    return is_sig(sig) ? sig_scheme(sig)->name : NULL;
}

int sha3pl_sig_probe(enum sha3pl_sig sig)
{
    return is_sig(sig) ? sha3pl_engine_probe(sig_scheme(sig)->in_engine) : -EINVAL;
}

static int keygen(enum sha3pl_sig sig, struct sha3pl_item seed, void *public_key,
                  size_t public_key_len, void *secret_key, size_t secret_key_len)
{
    return sha3pl_sig_perform(&(struct sha3pl_sig_request){
        .sig = sig,
        .step = SHA3PL_SIG_KEYGEN,
        .seed = seed.bytes,
        .seed_len = seed.len,
        .public_key = public_key,
        .public_key_len = public_key_len,
        .secret_key = secret_key,
        .secret_key_len = secret_key_len,
    });
}

int sha3pl_sig_keygen(enum sha3pl_sig sig, void *public_key, size_t public_key_len,
                      void *secret_key, size_t secret_key_len)
{
    return keygen(sig, (struct sha3pl_item){0}, public_key, public_key_len, secret_key,
                  secret_key_len);
}

int sha3pl_sig_keygen_derand(enum sha3pl_sig sig, const void *seed, size_t seed_len,
                             void *public_key, size_t public_key_len, void *secret_key,
                             size_t secret_key_len)
{
    if (!seed) {
        return -EINVAL;
    }
    return keygen(sig, (struct sha3pl_item){seed, seed_len}, public_key, public_key_len, secret_key,
                  secret_key_len);
}

static int sign(enum sha3pl_sig sig, enum sha3pl_sig_step step, struct sha3pl_item seed,
                const void *secret_key, size_t secret_key_len, const struct sha3pl_message *message,
                void *signature, size_t signature_len)
{
    if (!message) {
        return -EINVAL;
    }
    return sha3pl_sig_perform(&(struct sha3pl_sig_request){
        .sig = sig,
        .step = step,
        .seed = seed.bytes,
        .seed_len = seed.len,
        .secret_key = (void *)secret_key,
        .secret_key_len = secret_key_len,
        .signature = signature,
        .signature_len = signature_len,
        .message = *message,
    });
}

int sha3pl_sig_sign(enum sha3pl_sig sig, const void *secret_key, size_t secret_key_len,
                    const struct sha3pl_message *message, void *signature, size_t signature_len)
{
    return sign(sig, SHA3PL_SIG_SIGN, (struct sha3pl_item){0}, secret_key, secret_key_len, message,
                signature, signature_len);
}

int sha3pl_sig_sign_deterministic(enum sha3pl_sig sig, const void *secret_key,
                                  size_t secret_key_len, const struct sha3pl_message *message,
                                  void *signature, size_t signature_len)
{
    return sign(sig, SHA3PL_SIG_SIGN_DETERMINISTIC, (struct sha3pl_item){0}, secret_key,
                secret_key_len, message, signature, signature_len);
}

int sha3pl_sig_sign_derand(enum sha3pl_sig sig, const void *seed, size_t seed_len,
                           const void *secret_key, size_t secret_key_len,
                           const struct sha3pl_message *message, void *signature,
                           size_t signature_len)
{
    if (!seed) {
        return -EINVAL;
    }
    return sign(sig, SHA3PL_SIG_SIGN, (struct sha3pl_item){seed, seed_len}, secret_key,
                secret_key_len, message, signature, signature_len);
}

int sha3pl_sig_verify(enum sha3pl_sig sig, const void *public_key, size_t public_key_len,
                      const struct sha3pl_message *message, const void *signature,
                      size_t signature_len)
{
    if (!message) {
        return -EINVAL;
    }
    return sha3pl_sig_perform(&(struct sha3pl_sig_request){
        .sig = sig,
        .step = SHA3PL_SIG_VERIFY,
        .public_key = (void *)public_key,
        .public_key_len = public_key_len,
        .signature = (void *)signature,
        .signature_len = signature_len,
        .message = *message,
    });
}
