// SPDX-License-Identifier: MIT
// A service whose threads each make one ML-KEM-768 key, and then sleep for good. Once all have,
// it prints "ready" and closes its standard output, so that `$(idle-threads N &)` waits for that.
#include <err.h>
#include <oqs/oqs.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static sem_t made;

static void *make_a_key(void *unused)
{
    uint8_t public_key[OQS_KEM_ml_kem_768_length_public_key];
    uint8_t secret_key[OQS_KEM_ml_kem_768_length_secret_key];

    if (OQS_KEM_ml_kem_768_keypair(public_key, secret_key) != OQS_SUCCESS) {
        errx(1, "no key was made");
    }
    sem_post(&made);
    pause();
    return unused;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        errx(2, "usage: idle-threads COUNT");
    }
    OQS_init();
    sem_init(&made, 0, 0);
    for (long left = strtol(argv[1], NULL, 10); left > 0; left--) {
        pthread_t thread;

        if (pthread_create(&thread, NULL, make_a_key, NULL)) {
            errx(1, "cannot start a thread");
        }
        sem_wait(&made);
    }
    if (puts("ready") < 0 || fclose(stdout)) {
        err(1, "standard output");
    }
    pause();
    return 0;
}
