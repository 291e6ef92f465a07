// SPDX-License-Identifier: MIT
// One ML-KEM-768 exchange in the post-quantum engine. The library has no software for this.
#include <err.h>
#include <errno.h>
#include <sha3pl.h>
#include <stdio.h>
#include <string.h>

static void check(int status, const char *step)
{
    if (status == -ENODEV) {
        errx(1, "no post-quantum engine answers here");
    }
    if (status != 0) {
        errx(1, "%s: %s", step, strerror(-status));
    }
}

int main(void)
{
    const enum sha3pl_kem kem = SHA3PL_ML_KEM_768;
    const struct sha3pl_kem_sizes *size = sha3pl_kem_sizes(kem);
    uint8_t public_key[SHA3PL_KEM_MAX_PUBLIC_KEY];
    uint8_t secret_key[SHA3PL_KEM_MAX_SECRET_KEY];
    uint8_t ciphertext[SHA3PL_KEM_MAX_CIPHERTEXT];
    uint8_t sent[SHA3PL_KEM_SHARED_SECRET];
    uint8_t received[SHA3PL_KEM_SHARED_SECRET];

    // The receiver makes the keys, and publishes one.
    check(sha3pl_kem_keygen(kem, public_key, size->public_key, secret_key, size->secret_key),
          "key generation");
    // The sender keeps the secret, and sends the ciphertext.
    check(sha3pl_kem_encaps(kem, public_key, size->public_key, ciphertext, size->ciphertext, sent,
                            sizeof(sent)),
          "encapsulation");
    check(sha3pl_kem_decaps(kem, secret_key, size->secret_key, ciphertext, size->ciphertext,
                            received, sizeof(received)),
          "decapsulation");
    if (memcmp(sent, received, sizeof(sent)) != 0) {
        errx(1, "the secrets differ");
    }
    printf("%s: both sides have the same secret\n", sha3pl_kem_name(kem));
    return 0;
}
