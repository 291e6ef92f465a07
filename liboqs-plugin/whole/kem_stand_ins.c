// SPDX-License-Identifier: MIT
// The stand-ins for liboqs's KEM functions.
#include <string.h>

#include "kem.h"
#include "stand_in.h"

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
        return sha3pl_oqs_kem(&request, KEM_##call, CALLER);                                       \
    }                                                                                              \
    PUBLIC(OQS_KEM_##name##_##call, name##_##call)

EACH_KEM_CALL(DEFINE)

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
#define ROW(name, kem, call) [KEM_ORIGINAL(kem, KEM_##call)] = (any_function *)name##_##call,

static void take_members_over(struct oqs_kem *object, enum sha3pl_kem kem, const void *caller)
{
    static any_function *const stand_ins[FIRST_SIG_CALL] = {EACH_KEM_CALL(ROW)};
    const int version = sha3pl_oqs_known_version(caller);

    for (int number = KEM_ORIGINAL(kem, 0); version && number < KEM_ORIGINAL(kem, KEM_CALLS);
         number++) {
        replace_member(object->members, MEMBERS(version), sha3pl_oqs_original(number, caller),
                       stand_ins[number]);
    }
}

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

PUBLIC(OQS_KEM_new, kem_new)
// It draws every KEM that liboqs has out of its archive.
NEEDS(OQS_KEM_new)
