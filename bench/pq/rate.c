// SPDX-License-Identifier: MIT
#include "rate.h"

#include <err.h>
#include <oqs/oqs.h>
#include <pthread.h>
#include <sha3pl.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "random.h"

enum { THREADS = 4 };

struct exchange {
    uint8_t public_key[OQS_KEM_ml_kem_768_length_public_key];
    uint8_t secret_key[OQS_KEM_ml_kem_768_length_secret_key];
    uint8_t ciphertext[OQS_KEM_ml_kem_768_length_ciphertext];
    uint8_t sent[SHA3PL_KEM_SHARED_SECRET];
    uint8_t received[SHA3PL_KEM_SHARED_SECRET];
};

// One thread's part of the work.
struct share {
    struct exchange *exchanges;
    size_t first;
    size_t count;
    pthread_barrier_t *barrier;
};

static void exchange_in_liboqs(struct exchange *each, size_t number)
{
    random_restart(number + 1);
    if (OQS_KEM_ml_kem_768_keypair(each->public_key, each->secret_key) != OQS_SUCCESS ||
        OQS_KEM_ml_kem_768_encaps(each->ciphertext, each->sent, each->public_key) != OQS_SUCCESS ||
        OQS_KEM_ml_kem_768_decaps(each->received, each->ciphertext, each->secret_key) !=
            OQS_SUCCESS) {
        errx(EXIT_FAILURE, "liboqs reported a failure");
    }
}

// The clock starts between the first two waits at the barrier, and stops after the third.
static void *work(void *argument)
{
    const struct share *share = argument;
    struct exchange warm_up;

    exchange_in_liboqs(&warm_up, share->first);
    pthread_barrier_wait(share->barrier);
    pthread_barrier_wait(share->barrier);
    for (size_t i = share->first; i < share->first + share->count; i++) {
        exchange_in_liboqs(&share->exchanges[i], i);
    }
    pthread_barrier_wait(share->barrier);
    return NULL;
}

static void run_threads(struct row *row, struct exchange *exchanges, size_t count)
{
    struct share shares[THREADS];
    pthread_t threads[THREADS];
    pthread_barrier_t barrier;

    pthread_barrier_init(&barrier, NULL, THREADS + 1);
    for (size_t i = 0; i < THREADS; i++) {
        shares[i] = (struct share){exchanges, i * (count / THREADS), count / THREADS, &barrier};
        if (pthread_create(&threads[i], NULL, work, &shares[i]) != 0) {
            errx(EXIT_FAILURE, "cannot start a thread");
        }
    }
    pthread_barrier_wait(&barrier);
    row_start(row);
    pthread_barrier_wait(&barrier);
    pthread_barrier_wait(&barrier);
    row_stop(row);
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    pthread_barrier_destroy(&barrier);
}

struct seeds {
    uint8_t keygen[SHA3PL_KEM_KEYGEN_SEED];
    uint8_t encaps[SHA3PL_KEM_ENCAPS_SEED];
};

static struct sha3pl_kem_request request_for(struct exchange *each, const struct seeds *seeds,
                                             enum sha3pl_kem_step step)
{
    return (struct sha3pl_kem_request){
        .kem = SHA3PL_ML_KEM_768,
        .step = step,
        .seed = step == SHA3PL_KEYGEN ? seeds->keygen : seeds->encaps,
        .seed_len = step == SHA3PL_KEYGEN ? sizeof(seeds->keygen) : sizeof(seeds->encaps),
        .public_key = each->public_key,
        .public_key_len = sizeof(each->public_key),
        .secret_key = each->secret_key,
        .secret_key_len = sizeof(each->secret_key),
        .ciphertext = each->ciphertext,
        .ciphertext_len = sizeof(each->ciphertext),
        .shared_secret = step == SHA3PL_DECAPS ? each->received : each->sent,
        .shared_secret_len = SHA3PL_KEM_SHARED_SECRET,
    };
}

static void exchange_in_batches(struct exchange *exchanges, size_t count, struct seeds *seeds,
                                struct sha3pl_kem_request *requests)
{
    for (size_t i = 0; i < count; i++) {
        random_restart(i + 1);
        random_fill(seeds[i].keygen, sizeof(seeds[i].keygen));
        random_fill(seeds[i].encaps, sizeof(seeds[i].encaps));
    }
    for (enum sha3pl_kem_step step = SHA3PL_KEYGEN; step <= SHA3PL_DECAPS; step++) {
        for (size_t i = 0; i < count; i++) {
            requests[i] = request_for(&exchanges[i], &seeds[i], step);
        }
        int result = sha3pl_kem_batch(requests, count);
        if (result != 0) {
            errx(EXIT_FAILURE, "sha3pl_kem_batch: %s", strerror(-result));
        }
    }
}

static void run_batches(struct row *row, struct exchange *exchanges, size_t count)
{
    struct sha3pl_kem_request *requests = allocate(count * sizeof(*requests));
    struct seeds *seeds = allocate(count * sizeof(*seeds));

    exchange_in_batches(exchanges, THREADS, seeds, requests);
    row_start(row);
    exchange_in_batches(exchanges, count, seeds, requests);
    row_stop(row);
    free(seeds);
    free(requests);
}

struct row rate_measure(const char *contender, size_t keys)
{
    const size_t count = (keys + THREADS - 1) / THREADS * THREADS;
    struct exchange *exchanges = allocate(count * sizeof(*exchanges));
    struct row row = row_named("rate/ML-KEM-768/%s", contender);

    row.operations = 3 * count;
    (strcmp(contender, "batched") == 0 ? run_batches : run_threads)(&row, exchanges, count);
    for (const struct exchange *each = exchanges; each < exchanges + count; each++) {
        if (memcmp(each->sent, each->received, sizeof(each->sent)) != 0) {
            errx(EXIT_FAILURE, "%s: the two sides' shared secrets differ", row.name);
        }
        row_add_output(&row, each, sizeof(*each));
    }
    free(exchanges);
    return row;
}
