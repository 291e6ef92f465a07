// SPDX-License-Identifier: MIT
// Prints the SHA3-256 digest of its argument, and the route that it took.
#include <sha3pl.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    uint8_t digest[32];

    if (argc != 2) {
        fputs("usage: digest TEXT\n", stderr);
        return 2;
    }
    // By default a short text would stay in software, which is faster for it.
    sha3pl_set_offload(SHA3PL_OFFLOAD_ALWAYS);
    if (sha3pl_hash(SHA3PL_SHA3_256, argv[1], strlen(argv[1]), digest, sizeof(digest)) != 0) {
        return 1;
    }
    for (size_t i = 0; i < sizeof(digest); i++) {
        printf("%02x", digest[i]);
    }
    printf(" %s\n", sha3pl_route_name(sha3pl_route()));
    return 0;
}
