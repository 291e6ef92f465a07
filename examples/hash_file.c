// SPDX-License-Identifier: MIT
// Prints a file's SHA3-256 digest. The accelerator reads the page cache, so nothing is copied.
#include <err.h>
#include <fcntl.h>
#include <sha3pl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    struct sha3pl_ctx ctx;
    uint8_t digest[32];

    if (argc != 2) {
        errx(2, "usage: hash_file FILE");
    }
    int fd = open(argv[1], O_RDONLY);
    off_t size = fd < 0 ? -1 : lseek(fd, 0, SEEK_END);

    if (size < 0) {
        err(1, "%s", argv[1]);
    }
    sha3pl_init(&ctx, SHA3PL_SHA3_256);
    int result = sha3pl_absorb_file(&ctx, fd, 0, size);

    if (result != 0) {
        errx(1, "%s: %s", argv[1], strerror(-result));
    }
    sha3pl_final(&ctx, digest, sizeof(digest));
    for (size_t i = 0; i < sizeof(digest); i++) {
        printf("%02x", digest[i]);
    }
    putchar('\n');
    return close(fd) != 0;
}
