// SPDX-License-Identifier: MIT
// Plays standard input as sequences of the preloaded plugin's callbacks, in waves of threads that
// start at once. After each wave, prints the process's descriptors, areas and bytes of heap.
#include <dlfcn.h>
#include <err.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>

#include "checked.h"
#include "sequence.h"
#include "usage.h"

#define THREADS 4
#define CHOICES_A_THREAD 64

static pthread_barrier_t start;

static void *play(void *choices)
{
    pthread_barrier_wait(&start);
    return sequence_play(choices);
}

static void play_wave(uint8_t bytes[THREADS][CHOICES_A_THREAD])
{
    struct choices choices[THREADS];
    pthread_t threads[THREADS];

    for (size_t i = 0; i < THREADS; i++) {
        choices[i] = (struct choices){bytes[i], CHOICES_A_THREAD};
        if (pthread_create(&threads[i], NULL, play, &choices[i])) {
            errx(1, "cannot start a thread");
        }
    }
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    sequence_release_contexts();
}

int main(void)
{
    void *liboqs = dlopen("libfake-oqs.so", RTLD_NOW);
    uint8_t bytes[THREADS][CHOICES_A_THREAD];
    void *(*table)(int four_lanes) = NULL;

    *(void **)&table = liboqs ? dlsym(liboqs, "fake_oqs_table") : NULL;
    if (!table || !table(0)) {
        errx(1, "the plugin has installed no callbacks");
    }
    checked_use(table(0), table(1));
    pthread_barrier_init(&start, NULL, THREADS);
    while (fread(bytes, sizeof(bytes), 1, stdin) == 1) {
        play_wave(bytes);
        printf("%d %d %zu\n", usage_of_descriptors(), usage_of_areas(), mallinfo2().uordblks);
    }
    return 0;
}
