// SPDX-License-Identifier: MIT
// sha3pl-bench-kem ALGORITHM KEYS: times key exchanges, and prints each step's mean as JSON.
// It is a plain liboqs program, which knows nothing of the accelerator.
#include <err.h>
#include <inttypes.h>
#include <oqs/oqs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "count.h"
#include "random.h"

struct exchange {
    const OQS_KEM *kem;
    uint8_t *public_key;
    uint8_t *secret_key;
    uint8_t *ciphertext;
    uint8_t *sent_secret;
    uint8_t *received_secret;
};

struct totals {
    uint64_t keygen_ns;
    uint64_t encaps_ns;
    uint64_t decaps_ns;
    // Of all the shared secrets, so that two runs can be seen to have computed the same.
    uint64_t checksum;
};

static uint8_t *allocate(size_t size)
{
    uint8_t *bytes = calloc(1, size);

    if (!bytes) {
        err(EXIT_FAILURE, "cannot allocate keys");
    }
    return bytes;
}

static void run_exchange(const struct exchange *exchange, struct totals *totals)
{
    const OQS_KEM *kem = exchange->kem;

    uint64_t start = now_ns();
    OQS_STATUS keygen = OQS_KEM_keypair(kem, exchange->public_key, exchange->secret_key);
    uint64_t generated = now_ns();
    OQS_STATUS encaps =
        OQS_KEM_encaps(kem, exchange->ciphertext, exchange->sent_secret, exchange->public_key);
    uint64_t encapsulated = now_ns();
    OQS_STATUS decaps =
        OQS_KEM_decaps(kem, exchange->received_secret, exchange->ciphertext, exchange->secret_key);
    uint64_t decapsulated = now_ns();

    if (keygen != OQS_SUCCESS || encaps != OQS_SUCCESS || decaps != OQS_SUCCESS) {
        errx(EXIT_FAILURE, "%s: liboqs reported a failure", kem->method_name);
    }
    if (memcmp(exchange->sent_secret, exchange->received_secret, kem->length_shared_secret) != 0) {
        errx(EXIT_FAILURE, "%s: the two sides' shared secrets differ", kem->method_name);
    }

    totals->keygen_ns += generated - start;
    totals->encaps_ns += encapsulated - generated;
    totals->decaps_ns += decapsulated - encapsulated;
    for (size_t i = 0; i < kem->length_shared_secret; i++) {
        totals->checksum = totals->checksum * 257 + exchange->sent_secret[i];
    }
}

static struct totals run_exchanges(const OQS_KEM *kem, unsigned int keys)
{
    const struct exchange exchange = {
        .kem = kem,
        .public_key = allocate(kem->length_public_key),
        .secret_key = allocate(kem->length_secret_key),
        .ciphertext = allocate(kem->length_ciphertext),
        .sent_secret = allocate(kem->length_shared_secret),
        .received_secret = allocate(kem->length_shared_secret),
    };
    struct totals warm_up = {0};
    struct totals totals = {0};

    // The first exchange pays for page faults and lazy binding, and is not counted.
    run_exchange(&exchange, &warm_up);
    for (unsigned int i = 0; i < keys; i++) {
        run_exchange(&exchange, &totals);
    }

    free(exchange.public_key);
    free(exchange.secret_key);
    free(exchange.ciphertext);
    free(exchange.sent_secret);
    free(exchange.received_secret);
    return totals;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        errx(EXIT_FAILURE, "usage: sha3pl-bench-kem ALGORITHM KEYS");
    }

    unsigned int keys = parse_count("KEYS", argv[2]);
    OQS_init();
    OQS_randombytes_custom_algorithm(random_fill);
    OQS_KEM *kem = OQS_KEM_new(argv[1]);
    if (!kem) {
        errx(EXIT_FAILURE, "this liboqs has no KEM named '%s'", argv[1]);
    }

    struct totals totals = run_exchanges(kem, keys);
    printf("{\"keygen_ns\": %" PRIu64 ", \"encaps_ns\": %" PRIu64 ", \"decaps_ns\": %" PRIu64
           ", \"checksum\": \"%016" PRIx64 "\"}\n",
           totals.keygen_ns / keys, totals.encaps_ns / keys, totals.decaps_ns / keys,
           totals.checksum);
    OQS_KEM_free(kem);
    OQS_destroy();
    if (fflush(stdout) != 0) {
        err(EXIT_FAILURE, "write error");
    }
    return EXIT_SUCCESS;
}
