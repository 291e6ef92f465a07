// SPDX-License-Identifier: MIT
#include "signature.h"

#include <errno.h>
#include <string.h>

#define TR_BYTES 64

static struct sha3pl_message message_of(const struct signing *signing, const void *bytes,
                                        size_t len)
{
    if (signing->takes_mu || !signing->encodes) {
        return (struct sha3pl_message){bytes, len, NULL, 0,
                                       signing->takes_mu ? SHA3PL_MU : SHA3PL_ENCODED};
    }
    return (struct sha3pl_message){bytes, len, signing->context, signing->context_len, SHA3PL_PURE};
}

// The default provider's context for the same operation, or NULL.
static void *begin_theirs(struct signing *signing, const OSSL_DISPATCH *calls, int init,
                          const struct sha3pl_message *message)
{
    int takes_mu = message->form == SHA3PL_MU;
    OSSL_PARAM params[] = {
        OSSL_PARAM_octet_string(PARAM_CONTEXT, signing->context, signing->context_len),
        OSSL_PARAM_int(PARAM_DETERMINISTIC, &signing->deterministic),
        OSSL_PARAM_int(PARAM_ENCODING, &signing->encodes),
        OSSL_PARAM_int(PARAM_MU, &takes_mu),
        OSSL_PARAM_octet_string(signing->seed_len ? PARAM_TEST_ENTROPY : NULL, signing->seed,
                                signing->seed_len),
        OSSL_PARAM_END,
    };
    void *twin = key_twin(signing->key);
    void *theirs =
        twin ? FUNCTION(calls, signature_newctx, SIGNATURE_NEWCTX)(signing->software->context, NULL)
             : NULL;

    if (theirs &&
        !OSSL_FUNC_signature_sign_init(dispatch_find(calls, init))(theirs, twin, params)) {
        FUNCTION(calls, signature_freectx, SIGNATURE_FREECTX)(theirs);
        return NULL;
    }
    return theirs;
}

static int sign_in_engine(const struct signing *signing, const struct sha3pl_message *message,
                          uint8_t *signature, size_t len)
{
    const struct key *key = signing->key;
    // The default provider takes only 1 for yes in ML-DSA, and anything but 0 in SLH-DSA.
    const bool is_deterministic =
        signing->scheme->family == ML_DSA ? signing->deterministic == 1 : signing->deterministic;
    const int number = signing->scheme->number;

    if (signing->seed_len) {
        return sha3pl_sig_sign_derand(number, signing->seed, signing->seed_len, key->bytes[PRIVATE],
                                      key->len[PRIVATE], message, signature, len);
    }
    return (is_deterministic ? sha3pl_sig_sign_deterministic : sha3pl_sig_sign)(
        number, key->bytes[PRIVATE], key->len[PRIVATE], message, signature, len);
}

// Whether software is to go on after the library has given this status. For the first two the
// arguments are at fault, and software will say how.
static bool passes_on(const struct signing *signing, int status)
{
    return status == -EINVAL || status == -EMSGSIZE ||
           software_may_stand_in(signing->software, signing->scheme, status);
}

static bool overlap(const void *a, size_t a_len, const void *b, size_t b_len)
{
    return (uintptr_t)a - (uintptr_t)b < b_len || (uintptr_t)b - (uintptr_t)a < a_len;
}

static int sign(struct signing *signing, const struct sha3pl_message *message, uint8_t *signature,
                size_t *len, size_t room)
{
    const OSSL_DISPATCH *calls = signing->software->operations[signing->scheme - schemes];
    const size_t needed = scheme_lengths(signing->scheme).output;

    // A failure zeroes the signature, and so would spoil a message that shares its buffer.
    if (signing->key->has[PRIVATE] && len &&
        (!signature ||
         (room >= needed && !overlap(signature, needed, message->bytes, message->len)))) {
        int status = signature ? sign_in_engine(signing, message, signature, needed) : 0;

        if (status == 0) {
            *len = needed;
            return 1;
        }
        if (!passes_on(signing, status)) {
            return 0;
        }
    }
    void *theirs = begin_theirs(signing, calls, SIGN_MESSAGE_INIT, message);

    if (!theirs) {
        return 0;
    }
    int result = FUNCTION(calls, signature_sign, SIGNATURE_SIGN)(theirs, signature, len, room,
                                                                 message->bytes, message->len);

    FUNCTION(calls, signature_freectx, SIGNATURE_FREECTX)(theirs);
    return result;
}

static int verify(struct signing *signing, const struct sha3pl_message *message,
                  const uint8_t *signature, size_t len)
{
    const OSSL_DISPATCH *calls = signing->software->operations[signing->scheme - schemes];
    const struct key *key = signing->key;

    if (key->has[PUBLIC]) {
        int status = sha3pl_sig_verify(signing->scheme->number, key->bytes[PUBLIC],
                                       key->len[PUBLIC], message, signature, len);

        if (status == 0 || status == -EBADMSG || !passes_on(signing, status)) {
            return status == 0;
        }
    }
    void *theirs = begin_theirs(signing, calls, VERIFY_MESSAGE_INIT, message);

    if (!theirs) {
        return 0;
    }
    int result = FUNCTION(calls, signature_verify, SIGNATURE_VERIFY)(theirs, signature, len,
                                                                     message->bytes, message->len);

    FUNCTION(calls, signature_freectx, SIGNATURE_FREECTX)(theirs);
    return result;
}

int signing_sign(void *data, unsigned char *signature, size_t *len, size_t room,
                 const unsigned char *bytes, size_t bytes_len)
{
    const struct sha3pl_message message = message_of(data, bytes, bytes_len);

    return sign(data, &message, signature, len, room);
}

int signing_verify(void *data, const unsigned char *signature, size_t len,
                   const unsigned char *bytes, size_t bytes_len)
{
    const struct sha3pl_message message = message_of(data, bytes, bytes_len);

    return verify(data, &message, signature, len);
}

// mu is made here and not by sha3pl_sig_absorb, so that software can take it if the engine fails.
static int begin_mu(struct signing *signing)
{
    const uint8_t prefix[] = {0, signing->context_len};
    uint8_t tr[TR_BYTES];
    int status = sha3pl_hash(SHA3PL_SHAKE256, signing->key->bytes[PUBLIC],
                             signing->key->len[PUBLIC], tr, sizeof(tr));

    sha3pl_init(&signing->mu, SHA3PL_SHAKE256);
    sha3pl_absorb(&signing->mu, tr, sizeof(tr));
    if (signing->encodes) {
        sha3pl_absorb(&signing->mu, prefix, sizeof(prefix));
        sha3pl_absorb(&signing->mu, signing->context, signing->context_len);
    }
    signing->is_streaming = status == 0;
    return status;
}

static bool hashed(const struct signing *signing, int status)
{
    return status == 0 || FAIL(signing->software->errors,
                               status == -ENODEV ? REASON_HARDWARE_REQUIRED : REASON_OUTPUT_BEGUN);
}

int signing_update(void *data, const unsigned char *in, size_t len)
{
    struct signing *signing = data;

    if (signing->takes_mu || !signing->key->has[PUBLIC]) {
        return FAIL(signing->software->errors,
                    signing->takes_mu ? REASON_NO_PIECES : REASON_MISSING_KEY);
    }
    return (signing->is_streaming || hashed(signing, begin_mu(signing))) &&
           hashed(signing, sha3pl_absorb(&signing->mu, in, len));
}

// With a NULL signature, the caller asks only for its length, and the message goes on.
int signing_sign_final(void *data, unsigned char *signature, size_t *len, size_t room)
{
    struct signing *signing = data;
    uint8_t mu[SHA3PL_SIG_MU] = {0};
    const struct sha3pl_message message = {.bytes = mu, .len = sizeof(mu), .form = SHA3PL_MU};

    return (signing->is_streaming || FAIL(signing->software->errors, REASON_NO_MESSAGE)) &&
           (!signature || hashed(signing, sha3pl_final(&signing->mu, mu, sizeof(mu)))) &&
           sign(signing, &message, signature, len, room);
}

int signing_verify_final(void *data)
{
    struct signing *signing = data;
    uint8_t mu[SHA3PL_SIG_MU];
    const struct sha3pl_message message = {.bytes = mu, .len = sizeof(mu), .form = SHA3PL_MU};

    return (signing->is_streaming || FAIL(signing->software->errors, REASON_NO_MESSAGE)) &&
           hashed(signing, sha3pl_final(&signing->mu, mu, sizeof(mu))) &&
           verify(signing, &message, signing->signature, signing->signature_len);
}
