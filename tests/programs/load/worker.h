// SPDX-License-Identifier: MIT
// A thread of the load, and the ways in which it has hashes made.
#ifndef LOAD_WORKER_H
#define LOAD_WORKER_H

#include <linux/sha3pl.h>
#include <stdbool.h>

#include "cases.h"

struct tally {
    uint64_t requests;
    uint64_t refusals;
    // Results checked, and the permutations that they take. The plugin counts its own.
    uint64_t results;
    uint64_t permutations;
    uint64_t busy_us;
    uint64_t longest_us;
};

struct worker {
    unsigned seed;
    // Of the way being taken.
    const char *way;
    struct tally *tally;
    bool expects_faults;
    // Kept from one request to the next.
    int device;
    struct sha3pl_map map;
};

// Ends the program unless `got` is the first `len` bytes of the hash's output.
void worker_check(struct worker *worker, const struct hash *hash, const uint8_t *got, size_t len);

// After a call has failed: ends the program unless faults are expected, and errno is a fault's.
void worker_refused(struct worker *worker, const char *call);

// An accepted AF_ALG socket, or -1 after a refusal.
int worker_open_socket(struct worker *worker, const char *type, const struct function *function,
                       const char *suffix);

// by_library.c
void by_library(struct worker *worker);
void by_library_across_fork(struct worker *worker);

// by_socket.c
void by_ahash(struct worker *worker);
void by_shash(struct worker *worker);
void by_xof(struct worker *worker);

// by_batch.c
void by_batch_on_device(struct worker *worker);
void by_batch_on_socket(struct worker *worker);
void by_tickets(struct worker *worker);
void by_file(struct worker *worker);
void by_area(struct worker *worker);
void area_unmap(struct worker *worker);

// by_plugin.c
bool plugin_is_preloaded(void);
void plugin_make_cases(void);
void plugin_open_liboqs(void);
void by_plugin(struct worker *worker);

#endif
