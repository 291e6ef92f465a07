// SPDX-License-Identifier: MIT
// One ML-KEM-768 exchange. Nothing here knows of sha3pl: only the way it is linked does.
#include <err.h>
#include <oqs/oqs.h>
#include <stdio.h>

int main(void)
{
    uint8_t public_key[OQS_KEM_ml_kem_768_length_public_key];
    uint8_t secret_key[OQS_KEM_ml_kem_768_length_secret_key];
    uint8_t ciphertext[OQS_KEM_ml_kem_768_length_ciphertext];
    uint8_t sent[OQS_KEM_ml_kem_768_length_shared_secret];
    uint8_t received[sizeof(sent)];

    OQS_init();
    if (OQS_KEM_ml_kem_768_keypair(public_key, secret_key) != OQS_SUCCESS ||
        OQS_KEM_ml_kem_768_encaps(ciphertext, sent, public_key) != OQS_SUCCESS ||
        OQS_KEM_ml_kem_768_decaps(received, ciphertext, secret_key) != OQS_SUCCESS ||
        OQS_MEM_secure_bcmp(sent, received, sizeof(sent)) != 0) {
        errx(1, "the exchange failed");
    }
    puts("both sides have the same secret");
    return 0;
}
