// SPDX-License-Identifier: MIT
// ML-KEM-768 through the preloaded plugin, checked against a liboqs that the plugin cannot see.
#include <dlfcn.h>
#include <err.h>
#include <oqs/oqs.h>
#include <stdlib.h>
#include <string.h>

#include "worker.h"

#define EXCHANGES 4

struct keys {
    uint8_t public[OQS_KEM_ml_kem_768_length_public_key];
    uint8_t secret[OQS_KEM_ml_kem_768_length_secret_key];
};

static struct exchange {
    uint8_t seed[OQS_KEM_ml_kem_768_length_keypair_seed];
    struct keys keys;
    uint8_t ciphertext[OQS_KEM_ml_kem_768_length_ciphertext];
    uint8_t shared[OQS_KEM_ml_kem_768_length_shared_secret];
} exchanges[EXCHANGES];

static const OQS_KEM *hooked;

static const OQS_KEM *kem_of(void *liboqs)
{
    OQS_KEM *(*make)(const char *) = NULL;
    void (*init)(void) = NULL;

    if (liboqs) {
        *(void **)&init = dlsym(liboqs, "OQS_init");
        *(void **)&make = dlsym(liboqs, "OQS_KEM_new");
    }
    if (!init || !make) {
        errx(1, "%s", dlerror());
    }
    init();
    const OQS_KEM *kem = make(OQS_KEM_alg_ml_kem_768);

    if (!kem) {
        errx(1, "liboqs lacks ML-KEM-768");
    }
    return kem;
}

bool plugin_is_preloaded(void)
{
    return dlsym(RTLD_DEFAULT, "sha3pl_oqs_plugin");
}

void plugin_make_cases(void)
{
    // Nothing is preloaded into a new namespace.
    const OQS_KEM *plain = kem_of(dlmopen(LM_ID_NEWLM, "liboqs.so", RTLD_LAZY));

    for (struct exchange *one = exchanges; one < exchanges + EXCHANGES; one++) {
        memset(one->seed, (int)(one - exchanges), sizeof(one->seed));
        if (plain->keypair_derand(one->keys.public, one->keys.secret, one->seed) ||
            plain->encaps(one->ciphertext, one->shared, one->keys.public)) {
            errx(1, "liboqs failed without the plugin");
        }
    }
}

void plugin_open_liboqs(void)
{
    hooked = kem_of(dlopen("liboqs.so", RTLD_LAZY));
}

void by_plugin(struct worker *worker)
{
    const struct exchange *one = &exchanges[rand_r(&worker->seed) % EXCHANGES];
    uint8_t shared[sizeof(one->shared)];
    struct keys keys;

    if (hooked->keypair_derand(keys.public, keys.secret, one->seed) ||
        memcmp(&keys, &one->keys, sizeof(keys)) != 0 ||
        hooked->decaps(shared, one->ciphertext, keys.secret) ||
        memcmp(shared, one->shared, sizeof(shared)) != 0) {
        errx(1, "plugin: a wrong key or shared secret");
    }
    worker->tally->results += 2;
}
