// SPDX-License-Identifier: MIT
// One verification, as a span. The input is a message of 32 bytes, a public key, and a signature
// behind its length. The output is 1 if it holds, and else 0.
#include "scheme.h"

static uint8_t message[32];
static uint8_t public_key[SCHEME(CRYPTO_PUBLICKEYBYTES)];
static uint8_t signature[SCHEME(CRYPTO_BYTES)];

int main(void)
{
    host_read(message, sizeof(message));
    host_read(public_key, sizeof(public_key));
    const size_t length = host_read_word();

    if (length > sizeof(signature)) {
        return 1;
    }
    host_read(signature, length);
    host_mark();
    const uint8_t holds =
        SCHEME(crypto_sign_verify)(signature, length, message, sizeof(message), public_key) == 0;
    host_mark();
    host_write(&holds, 1);
    return 0;
}
