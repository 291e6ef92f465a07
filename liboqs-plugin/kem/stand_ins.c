// SPDX-License-Identifier: MIT
// The functions that a program reaches in place of liboqs's. The shared plugin exports them by
// liboqs's own names. In the archive each is named __wrap_NAME, for the linker's --wrap=NAME.
#include <string.h>

#include "takeover.h"

#ifdef SHA3PL_OQS_WRAP
#define PUBLIC(name, function) extern __typeof__(function) __wrap_##name ALIAS(function);
#else
#define PUBLIC(name, function)                                                                     \
    __attribute__((visibility("default"))) extern __typeof__(function) name ALIAS(function);
#endif
#define ALIAS(function) __attribute__((alias(#function)))
#define CALLER __builtin_return_address(0)

// For each call: its parameters in liboqs, and the request that they make.
#define PARAMETERS_keypair uint8_t *public_key, uint8_t *secret_key
#define REQUEST_keypair .step = SHA3PL_KEYGEN, .public_key = public_key, .secret_key = secret_key
#define PARAMETERS_keypair_derand PARAMETERS_keypair, const uint8_t *seed
#define REQUEST_keypair_derand REQUEST_keypair, .seed = seed
#define PARAMETERS_encaps uint8_t *ciphertext, uint8_t *shared_secret, const uint8_t *public_key
#define REQUEST_encaps                                                                             \
    .step = SHA3PL_ENCAPS, .ciphertext = ciphertext, .shared_secret = shared_secret,               \
    .public_key = (void *)public_key
#define PARAMETERS_encaps_derand PARAMETERS_encaps, const uint8_t *seed
#define REQUEST_encaps_derand REQUEST_encaps, .seed = seed
#define PARAMETERS_decaps                                                                          \
    uint8_t *shared_secret, const uint8_t *ciphertext, const uint8_t *secret_key
#define REQUEST_decaps                                                                             \
    .step = SHA3PL_DECAPS, .shared_secret = shared_secret, .ciphertext = (void *)ciphertext,       \
    .secret_key = (void *)secret_key

#define DEFINE(name, scheme, call)                                                                 \
    static OQS_STATUS name##_##call(PARAMETERS_##call)                                             \
    {                                                                                              \
        struct sha3pl_kem_request request = {.kem = (scheme), REQUEST_##call};                     \
                                                                                                   \
        return sha3pl_oqs_perform(&request, CALL_##call, CALLER);                                  \
    }                                                                                              \
    PUBLIC(OQS_KEM_##name##_##call, name##_##call)

EACH_CALL(DEFINE)

static void randombytes(uint8_t *bytes, size_t len)
{
    sha3pl_oqs_randombytes(bytes, len, CALLER);
}

// liboqs's OQS_KEM. Its last members are four pointers to functions. Version 0.15 put one more
// length and one more pointer among them.
struct oqs_kem {
    const char *method_name;
    const char *alg_version;
    uint8_t claimed_nist_level;
    bool ind_cca;
    size_t lengths[5];
    any_function *members[];
};

#define MEMBERS(version) ((version) < 15 ? 4 : 6)
#define ROW(name, kem, call) [ORIGINAL(kem, CALL_##call)] = (any_function *)name##_##call,

// Replaces only a member that holds the very function that is being stood in for.
static void take_members_over(struct oqs_kem *object, enum sha3pl_kem kem, const void *caller)
{
    static any_function *const stand_ins[ORIGINALS] = {EACH_CALL(ROW)};
    const int version = sha3pl_oqs_known_version(caller);

    for (int number = ORIGINAL(kem, 0); version && number < ORIGINAL(kem, CALLS); number++) {
        any_function *original = sha3pl_oqs_original(number, caller);

        for (int i = 0; original && i < MEMBERS(version); i++) {
            if (object->members[i] == original) {
                object->members[i] = stand_ins[number];
            }
        }
    }
}

// A liboqs that is static, or linked with -Bsymbolic-functions, fills the object with its own
// functions whatever the plugin defines. Any other has put the stand-ins there already.
static struct oqs_kem *kem_new(const char *method_name)
{
    typedef struct oqs_kem *new_function(const char *);
    new_function *original = (new_function *)sha3pl_oqs_original(ORIGINAL_KEM_NEW, CALLER);
    struct oqs_kem *object = original ? original(method_name) : NULL;

    for (int kem = 1; object && kem <= KEM_SCHEMES; kem++) {
        if (strcmp(object->method_name, sha3pl_kem_schemes[kem].name) == 0) {
            take_members_over(object, kem, CALLER);
        }
    }
    return object;
}

PUBLIC(OQS_randombytes, randombytes)
PUBLIC(OQS_KEM_new, kem_new)
