// SPDX-License-Identifier: MIT
// A key pair, a signature and its verification, with a span for each. The input is a message of 32
// bytes, and then the random bytes.
#include "scheme.h"

static uint8_t message[32];
static uint8_t public_key[SCHEME(CRYPTO_PUBLICKEYBYTES)];
static uint8_t secret_key[SCHEME(CRYPTO_SECRETKEYBYTES)];
static uint8_t signature[SCHEME(CRYPTO_BYTES)];

int main(void)
{
    size_t length = 0;

    host_read(message, sizeof(message));
    host_mark();
    int status = SCHEME(crypto_sign_keypair)(public_key, secret_key);
    host_mark();
    status |=
        SCHEME(crypto_sign_signature)(signature, &length, message, sizeof(message), secret_key);
    host_mark();
    status |= SCHEME(crypto_sign_verify)(signature, length, message, sizeof(message), public_key);
    host_mark();
    host_write(public_key, sizeof(public_key));
    host_write(secret_key, sizeof(secret_key));
    host_write(signature, length);
    return status;
}
