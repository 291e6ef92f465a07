// SPDX-License-Identifier: MIT
// Any sequence of callbacks gives OpenSSL's bytes, whichever of the driver's calls fail. Threads
// take turns, so that an input can be replayed, and each finds the contexts that the last one left.
#include <assert.h>
#include <inttypes.h>
#include <pthread.h>
#include <sha3pl.h>
#include <stdio.h>

#include "checked.h"
#include "fake_driver.h"
#include "sequence.h"

#define THREADS 2

extern struct OQS_SHA3_callbacks sha3pl_oqs_callbacks;
extern struct OQS_SHA3_x4_callbacks sha3pl_oqs_x4_callbacks;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size) {
        return 0;
    }
    size_t share = (size - 1) / THREADS;

    checked_use(&sha3pl_oqs_callbacks, &sha3pl_oqs_x4_callbacks);
    sha3pl_set_offload(data[0] & 0x80 ? SHA3PL_OFFLOAD_ALWAYS : SHA3PL_OFFLOAD_AUTO);
    fake_driver_fail_every(data[0] & 0x40 ? data[0] % 16 : 0);
    for (size_t i = 0; i < THREADS; i++) {
        struct choices choices = {data + 1 + i * share, share};
        pthread_t thread;
        int error = pthread_create(&thread, NULL, sequence_play, &choices);

        assert(!error);
        pthread_join(thread, NULL);
    }
    sequence_release_contexts();
    return 0;
}

__attribute__((destructor)) static void print_counts(void)
{
    printf("trips %" PRIu64 " failures %" PRIu64 "\n", sha3pl_count(SHA3PL_COUNT_TRIPS),
           sha3pl_count(SHA3PL_COUNT_FAILURES));
}
