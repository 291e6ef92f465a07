// SPDX-License-Identifier: MIT
// sha3pl-bench-kem ALGORITHM KEYS: times key exchanges, and prints each step's mean as JSON.
// It is a plain liboqs program, which knows nothing of the accelerator.
#include <err.h>
#include <oqs/oqs.h>
#include <stdlib.h>

#include "count.h"
#include "pq.h"

int main(int argc, char **argv)
{
    struct row rows[STEPS];

    if (argc != 3) {
        errx(EXIT_FAILURE, "usage: sha3pl-bench-kem ALGORITHM KEYS");
    }
    unsigned int keys = parse_count("KEYS", argv[2]);
    if (!OQS_KEM_alg_is_enabled(argv[1])) {
        errx(EXIT_FAILURE, "this liboqs has no KEM named '%s'", argv[1]);
    }

    pq_start();
    pq_measure(argv[1], "liboqs", keys, STEPS, rows);
    print_exchange(rows);
    printf("\n");
    flush_output();
    return EXIT_SUCCESS;
}
