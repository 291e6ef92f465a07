// SPDX-License-Identifier: MIT
// The stand-ins for liboqs's signature functions.
#include "sig.h"
#include "stand_in.h"

// For each call: its parameters in liboqs, the request that they make, and where a length goes.
#define MESSAGE const uint8_t *bytes, size_t len
#define CONTEXT const uint8_t *context, size_t context_len
#define WITH_CONTEXT .message.context = context, .message.context_len = context_len

#define PARAMETERS_keypair uint8_t *public_key, uint8_t *secret_key
#define REQUEST_keypair                                                                            \
    .step = SHA3PL_SIG_KEYGEN, .public_key = public_key, .secret_key = secret_key
#define LENGTH_keypair NULL

#define PARAMETERS_sign uint8_t *signature, size_t *signed_len, MESSAGE, const uint8_t *key
#define REQUEST_sign                                                                               \
    .step = SHA3PL_SIG_SIGN, .signature = signature, .secret_key = (void *)key,                    \
    .message.bytes = bytes, .message.len = len
#define LENGTH_sign signed_len

#define PARAMETERS_sign_with_ctx_str                                                               \
    uint8_t *signature, size_t *signed_len, MESSAGE, CONTEXT, const uint8_t *key
#define REQUEST_sign_with_ctx_str REQUEST_sign, WITH_CONTEXT
#define LENGTH_sign_with_ctx_str signed_len

#define PARAMETERS_verify                                                                          \
    MESSAGE, const uint8_t *signature, size_t signature_len, const uint8_t *key
#define REQUEST_verify                                                                             \
    .step = SHA3PL_SIG_VERIFY, .signature = (void *)signature, .signature_len = signature_len,     \
    .public_key = (void *)key, .message.bytes = bytes, .message.len = len
#define LENGTH_verify NULL

#define PARAMETERS_verify_with_ctx_str                                                             \
    MESSAGE, const uint8_t *signature, size_t signature_len, CONTEXT, const uint8_t *key
#define REQUEST_verify_with_ctx_str REQUEST_verify, WITH_CONTEXT
#define LENGTH_verify_with_ctx_str NULL

#define DEFINE(name, scheme, call)                                                                 \
    static OQS_STATUS name##_##call(PARAMETERS_##call)                                             \
    {                                                                                              \
        struct sha3pl_sig_request request = {.sig = (scheme), REQUEST_##call};                     \
                                                                                                   \
        return sha3pl_oqs_sig(&request, LENGTH_##call, SIG_##call, CALLER);                        \
    }                                                                                              \
    PUBLIC(OQS_SIG_##name##_##call, name##_##call)

EACH_SIG_CALL(DEFINE)

// liboqs's OQS_SIG, which is the same in every known version.
struct oqs_sig {
    const char *method_name;
    const char *alg_version;
    uint8_t claimed_nist_level;
    bool properties[3];
    size_t lengths[3];
    any_function *members[SIG_CALLS];
};

#define ROW(name, sig, call)                                                                       \
    [SIG_ORIGINAL(sig, SIG_##call) - FIRST_SIG_CALL] = (any_function *)name##_##call,

static void take_members_over(struct oqs_sig *object, enum sha3pl_sig sig, const void *caller)
{
    static any_function *const stand_ins[] = {EACH_SIG_CALL(ROW)};

    for (int number = SIG_ORIGINAL(sig, 0); number < SIG_ORIGINAL(sig, SIG_CALLS); number++) {
        replace_member(object->members, SIG_CALLS, sha3pl_oqs_original(number, caller),
                       stand_ins[number - FIRST_SIG_CALL]);
    }
}

// A name would not tell the scheme: liboqs has its own for SLH-DSA. The lengths narrow it down to
// one or two, and a member is replaced only if it is that scheme's function.
static struct oqs_sig *sig_new(const char *method_name)
{
    typedef struct oqs_sig *new_function(const char *);
    new_function *original = (new_function *)sha3pl_oqs_original(ORIGINAL_SIG_NEW, CALLER);
    struct oqs_sig *object = original ? original(method_name) : NULL;

    if (!object || !sha3pl_oqs_known_version(CALLER)) {
        return object;
    }
    for (enum sha3pl_sig sig = SIG_FIRST; is_sig(sig); sig++) {
        if (object->lengths[2] == sig_scheme(sig)->sizes.signature) {
            take_members_over(object, sig, CALLER);
        }
    }
    return object;
}

PUBLIC(OQS_SIG_new, sig_new)
// It draws every signature scheme that liboqs has out of its archive.
NEEDS(OQS_SIG_new)
