// SPDX-License-Identifier: MIT
#include "latency.h"

#include <err.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "allocate.h"
#include "clock.h"
#include "count.h"
#include "hasher.h"

enum { BULK_SIZE = 2 << 20, SHORT_SIZE = 64, DIGEST_SIZE = 32, PROBES = 100 };
// The pauses differ, so that the probes meet every phase of the bulk work.
enum { SETTLE_US = 1000, SHORTEST_PAUSE_US = 40 };

static atomic_size_t threads_at_work;
static atomic_bool stopping;

static void *hash_in_bulk(void *route)
{
    uint8_t digest[DIGEST_SIZE];
    struct hasher hasher = hasher_open(route, SHA3PL_SHA3_256);
    void *message = allocate(BULK_SIZE);
    const struct sha3pl_request bulk = {SHA3PL_SHA3_256, message, BULK_SIZE, digest, DIGEST_SIZE};

    threads_at_work++;
    while (!stopping) {
        hasher.hash(&hasher, &bulk, 1);
    }
    hasher.close(&hasher);
    free(message);
    return NULL;
}

static void set_priority(int policy, int priority)
{
    if (sched_setscheduler(0, policy, &(struct sched_param){.sched_priority = priority}) != 0) {
        warn("cannot set a priority, so the latency includes waiting for a CPU");
    }
}

void latency_probe(struct row *row, void (*probe)(void *), void *argument)
{
    set_priority(SCHED_FIFO, 1);
    probe(argument);
    row->operations = PROBES;
    row_start(row);
    for (unsigned int i = 0; i < PROBES; i++) {
        usleep(SHORTEST_PAUSE_US + i);
        uint64_t start = now_ns();
        probe(argument);
        uint64_t took = now_ns() - start;
        row->longest_ns = took > row->longest_ns ? took : row->longest_ns;
    }
    row_stop(row);
    set_priority(SCHED_OTHER, 0);
}

struct short_hash {
    struct hasher *hasher;
    const struct sha3pl_request *request;
};

static void hash_once(void *argument)
{
    const struct short_hash *hash = argument;

    hash->hasher->hash(hash->hasher, hash->request, 1);
}

void latency_measure(struct row *row)
{
    static char *const routes[] = {"always", "always", "ahash"};
    pthread_t threads[COUNT(routes)];
    uint8_t message[SHORT_SIZE] = {0};
    uint8_t digest[DIGEST_SIZE];
    const struct sha3pl_request probe = {SHA3PL_SHA3_256, message, SHORT_SIZE, digest, DIGEST_SIZE};
    struct hasher hasher = hasher_open("always", SHA3PL_SHA3_256);

    hasher.hash(&hasher, &probe, 1);
    for (size_t i = 0; i < COUNT(routes); i++) {
        if (pthread_create(&threads[i], NULL, hash_in_bulk, routes[i]) != 0) {
            errx(EXIT_FAILURE, "cannot start a thread");
        }
    }
    while (threads_at_work < COUNT(routes)) {
        usleep(SETTLE_US);
    }

    row->bytes = SHORT_SIZE;
    latency_probe(row, hash_once, &(struct short_hash){&hasher, &probe});
    row_add_output(row, digest, sizeof(digest));

    stopping = true;
    for (size_t i = 0; i < COUNT(routes); i++) {
        pthread_join(threads[i], NULL);
    }
    hasher.close(&hasher);
}
