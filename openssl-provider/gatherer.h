// SPDX-License-Identifier: MIT
// A hash that gathers short pieces of input, so that few trips to the accelerator carry them.
#ifndef SHA3PL_PROVIDER_GATHERER_H
#define SHA3PL_PROVIDER_GATHERER_H

#include <pthread.h>
#include <sha3pl.h>
#include <stdatomic.h>
#include <stdbool.h>

// Its buffer only buys speed: without one, each piece goes straight to the sponge.
struct gatherer {
    // The owner sets this while the gatherer is clear. The rest are private.
    enum sha3pl_function function;

    bool has_sponge;        // Until it has, the whole message is in the buffer.
    atomic_bool is_settled; // It has a sponge, and nothing is pending.
    uint8_t *buffer;        // NULL if `capacity` is 0.
    size_t capacity;
    size_t pending; // Bytes in the buffer that the sponge has not had yet.
    size_t dirty;   // The most that has been pending before, and so must be wiped.
    size_t absorbed;
    pthread_mutex_t settling;
    struct sha3pl_ctx sponge;
};

// Those that return int give libsha3pl's status.

// For memory that holds no gatherer yet.
void gatherer_init(struct gatherer *gatherer);

// Wipes all that it holds. What is left is a hash of nothing so far.
void gatherer_clear(struct gatherer *gatherer);

// Frees the buffer of a gatherer that is clear.
void gatherer_destroy(struct gatherer *gatherer);

int gatherer_absorb(struct gatherer *gatherer, const uint8_t *in, size_t len);
int gatherer_squeeze(struct gatherer *gatherer, uint8_t *out, size_t len);

// Gives the output, and clears.
int gatherer_finish(struct gatherer *gatherer, uint8_t *out, size_t len);

// `to` is clear. Any number of threads may copy `from` at once.
void gatherer_copy(struct gatherer *to, struct gatherer *from);

#endif
