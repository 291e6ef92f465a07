// SPDX-License-Identifier: MIT
// sha3pl-bench-tls: sha3pl-bench's OpenSSL program for post-quantum work, which prints a row a
// line. Its caller chooses the OpenSSL, and whether the provider is turned on.
#include <err.h>
#include <openssl/crypto.h>
#include <stdlib.h>
#include <string.h>

#include "count.h"
#include "handshakes.h"
#include "operations.h"
#include "row.h"

#define FIRST_POST_QUANTUM_VERSION 0x30500000

int main(int argc, char **argv)
{
    if (argc != 4 && argc != 5) {
        errx(EXIT_FAILURE,
             "usage: sha3pl-bench-tls CONTENDER COUNT {ALGORITHM | GROUP CERTIFICATE}");
    }
    const size_t count = parse_count("COUNT", argv[2]);

    if (OpenSSL_version_num() < FIRST_POST_QUANTUM_VERSION) {
        warnx("%s has no post-quantum algorithms, so its rows are left out",
              OpenSSL_version(OPENSSL_VERSION));
    } else if (argc == 5) {
        measure_handshakes(argv[3], argv[4], argv[1], count);
    } else {
        (strstr(argv[3], "KEM") ? measure_kem : measure_signatures)(argv[3], argv[1], count);
    }
    flush_output();
    return EXIT_SUCCESS;
}
