// SPDX-License-Identifier: MIT
// ML-KEM-768 exchanges from many threads that all start at once, as an unmodified program has them.
#include <err.h>
#include <oqs/oqs.h>
#include <pthread.h>
#include <string.h>

#define THREADS 8
#define EXCHANGES 5

static pthread_barrier_t start;

static void *exchange(void *unused)
{
    uint8_t public_key[OQS_KEM_ml_kem_768_length_public_key];
    uint8_t secret_key[OQS_KEM_ml_kem_768_length_secret_key];
    uint8_t ciphertext[OQS_KEM_ml_kem_768_length_ciphertext];
    uint8_t sent[OQS_KEM_ml_kem_768_length_shared_secret];
    uint8_t received[sizeof(sent)];

    pthread_barrier_wait(&start);
    for (int i = 0; i < EXCHANGES; i++) {
        if (OQS_KEM_ml_kem_768_keypair(public_key, secret_key) != OQS_SUCCESS ||
            OQS_KEM_ml_kem_768_encaps(ciphertext, sent, public_key) != OQS_SUCCESS ||
            OQS_KEM_ml_kem_768_decaps(received, ciphertext, secret_key) != OQS_SUCCESS ||
            memcmp(sent, received, sizeof(sent)) != 0) {
            errx(1, "an exchange failed");
        }
    }
    return unused;
}

int main(void)
{
    pthread_t threads[THREADS];

    OQS_init();
    pthread_barrier_init(&start, NULL, THREADS);
    for (int i = 0; i < THREADS; i++) {
        if (pthread_create(&threads[i], NULL, exchange, NULL)) {
            errx(1, "cannot start a thread");
        }
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    return 0;
}
