// SPDX-License-Identifier: MIT
// One exchange, with a span for each step. The input is the random bytes.
#include "scheme.h"

static struct {
    uint8_t public_key[SCHEME(CRYPTO_PUBLICKEYBYTES)];
    uint8_t secret_key[SCHEME(CRYPTO_SECRETKEYBYTES)];
    uint8_t ciphertext[SCHEME(CRYPTO_CIPHERTEXTBYTES)];
    uint8_t sent[SCHEME(CRYPTO_BYTES)];
    uint8_t received[SCHEME(CRYPTO_BYTES)];
} made __attribute__((aligned(4)));

int main(void)
{
    host_mark();
    int status = SCHEME(crypto_kem_keypair)(made.public_key, made.secret_key);
    host_mark();
    status |= SCHEME(crypto_kem_enc)(made.ciphertext, made.sent, made.public_key);
    host_mark();
    status |= SCHEME(crypto_kem_dec)(made.received, made.ciphertext, made.secret_key);
    host_mark();
    host_write(&made, sizeof(made));
    return status;
}
