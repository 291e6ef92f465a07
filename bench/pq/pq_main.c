// SPDX-License-Identifier: MIT
// sha3pl-bench-pq: sha3pl-bench's liboqs program, which prints a row a line. Its caller chooses
// the liboqs, and whether the plugin is preloaded.
#include <err.h>
#include <sha3pl.h>
#include <stdlib.h>
#include <string.h>

#include "count.h"
#include "pq.h"
#include "rate.h"
#include "thread_memory.h"
#include "unpredicted.h"

int main(int argc, char **argv)
{
    const bool is_memory = argc == 3 && strcmp(argv[2], "memory") == 0;
    const bool is_rate = argc == 4 && strcmp(argv[2], "rate") == 0;
    struct row rows[STEPS];

    if (argc != 5 && !is_memory && !is_rate) {
        errx(EXIT_FAILURE,
             "usage: sha3pl-bench-pq CONTENDER {ALGORITHM KEYS STEPS | rate KEYS | memory}");
    }
    const size_t steps = argc != 5 ? 1 : parse_count("STEPS", argv[4]);
    if (steps > STEPS) {
        errx(EXIT_FAILURE, "an algorithm has %d steps, not %zu", STEPS, steps);
    }

    if (is_rate && strcmp(argv[1], "batched") == 0 && sha3pl_kem_probe(SHA3PL_ML_KEM_768) != 0) {
        warnx("there is no post-quantum engine, so the batched row is left out");
        return EXIT_SUCCESS;
    }
    pq_start();
    if (strcmp(argv[1], "unpredicted") == 0) {
        unpredicted_install();
    }
    if (is_memory) {
        rows[0] = thread_memory_measure(argv[1]);
    } else if (is_rate) {
        rows[0] = rate_measure(argv[1], parse_count("KEYS", argv[3]));
    } else {
        pq_measure(argv[2], argv[1], parse_count("KEYS", argv[3]), steps, rows);
    }
    for (size_t i = 0; i < steps; i++) {
        row_print_line(&rows[i]);
    }
    flush_output();
    return EXIT_SUCCESS;
}
