// SPDX-License-Identifier: MIT
// Prints the Keccak-256 digest of each argument. One short hash is not worth a trip to the
// accelerator, but a batch of them is.
#include <err.h>
#include <sha3pl.h>
#include <stdio.h>
#include <string.h>

#define MAX_TEXTS 100

int main(int argc, char **argv)
{
    struct sha3pl_request requests[MAX_TEXTS];
    uint8_t digests[MAX_TEXTS][32];
    int count = argc - 1;

    if (count < 1 || count > MAX_TEXTS) {
        errx(2, "usage: batch TEXT... (at most %d)", MAX_TEXTS);
    }
    for (int i = 0; i < count; i++) {
        requests[i] = (struct sha3pl_request){
            .function = SHA3PL_KECCAK_256,
            .in = argv[i + 1],
            .in_len = strlen(argv[i + 1]),
            .out = digests[i],
            .out_len = sizeof(digests[i]),
        };
    }
    if (sha3pl_hash_batch(requests, count) != 0) {
        return 1;
    }
    for (int i = 0; i < count; i++) {
        for (size_t j = 0; j < sizeof(digests[i]); j++) {
            printf("%02x", digests[i][j]);
        }
        putchar('\n');
    }
    return 0;
}
