// SPDX-License-Identifier: MIT
// Prints a KMAC256 tag for standard input, with the first 32 bytes of a file as the key.
#include <err.h>
#include <sha3pl.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    // Keeps these tags apart from those of any other use of the key.
    const char *purpose = "example tag";
    // Each absorb is at most one trip to the accelerator, so large pieces are fastest.
    static uint8_t piece[256 << 10];
    struct sha3pl_ctx ctx;
    uint8_t key[32];
    uint8_t tag[32];

    if (argc != 2) {
        errx(2, "usage: kmac KEY_FILE < MESSAGE");
    }
    FILE *key_file = fopen(argv[1], "rb");

    if (!key_file || fread(key, sizeof(key), 1, key_file) != 1 || fclose(key_file) != 0) {
        errx(1, "%s: cannot read a key of %zu bytes", argv[1], sizeof(key));
    }
    sha3pl_kmac_init(&ctx, SHA3PL_KMAC256, key, sizeof(key), purpose, strlen(purpose));
    while (!feof(stdin)) {
        size_t len = fread(piece, 1, sizeof(piece), stdin);

        if (ferror(stdin)) {
            err(1, "standard input");
        }
        sha3pl_absorb(&ctx, piece, len);
    }
    sha3pl_final(&ctx, tag, sizeof(tag));
    for (size_t i = 0; i < sizeof(tag); i++) {
        printf("%02x", tag[i]);
    }
    putchar('\n');
    return 0;
}
