// SPDX-License-Identifier: MIT
// A library with a liboqs of its own built in, whose version is VERSION and whose OQS_KEM is that
// of 0.15. Every random byte is FILL, and its own encapsulation does nothing but return FILL.
#include <stdint.h>
#include <string.h>

#ifndef VERSION
#define VERSION "0.15.0"
#define FILL 1
#endif

typedef int encaps(uint8_t *ciphertext, uint8_t *shared_secret, const uint8_t *public_key);

struct kem {
    const char *names[2];
    uint8_t flags[2];
    size_t lengths[6];
    void *keypairs_and_encaps_derand[3];
    encaps *encaps;
    void *decaps;
};

const char *OQS_version(void);
void OQS_randombytes(uint8_t *bytes, size_t len);
struct kem *OQS_KEM_new(const char *name);
encaps OQS_KEM_ml_kem_512_encaps, encaps_by_name;

const char *OQS_version(void)
{
    return VERSION;
}

void OQS_randombytes(uint8_t *bytes, size_t len)
{
    memset(bytes, FILL, len);
}

// NOLINTNEXTLINE(readability-non-const-parameter)
int OQS_KEM_ml_kem_512_encaps(uint8_t *ciphertext, uint8_t *shared_secret,
                              const uint8_t *public_key)
{
    return ciphertext && shared_secret && public_key ? FILL : -1;
}

struct kem *OQS_KEM_new(const char *name)
{
    static struct kem kem;

    kem = (struct kem){.names = {name}, .encaps = OQS_KEM_ml_kem_512_encaps};
    return &kem;
}

int encaps_by_name(uint8_t *ciphertext, uint8_t *shared_secret, const uint8_t *public_key)
{
    return OQS_KEM_ml_kem_512_encaps(ciphertext, shared_secret, public_key);
}
