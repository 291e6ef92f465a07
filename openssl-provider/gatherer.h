// SPDX-License-Identifier: MIT
// A hash that gathers short pieces of input, so that few trips to the accelerator carry them.
#ifndef SHA3PL_PROVIDER_GATHERER_H
#define SHA3PL_PROVIDER_GATHERER_H

#include <pthread.h>
#include <sha3pl.h>
#include <stdatomic.h>
#include <stdbool.h>

// Up to this length, a message takes one trip with no state to carry.
#define GATHERER_NEAR_BYTES 2048

// It may not be moved.
struct gatherer {
    // The owner sets these two while it is clear. The rest are private.
    enum sha3pl_function function;
    size_t rate;

    bool has_sponge; // Until it has, the whole message is in the buffer.
    uint8_t *buffer; // `near`, or a larger one from the heap.
    size_t capacity;
    size_t pending;
    size_t dirty; // The most that has been pending before.
    size_t absorbed;
    atomic_bool is_settled; // It has a sponge, and nothing is pending.
    pthread_mutex_t settling;
    struct sha3pl_ctx sponge;
    uint8_t near[GATHERER_NEAR_BYTES];
};

// Those that return bool give false if libsha3pl refuses the arguments.

// For memory that holds no gatherer yet.
void gatherer_init(struct gatherer *gatherer);

// Wipes and frees all that it holds. What is left is a hash of nothing so far.
void gatherer_clear(struct gatherer *gatherer);

bool gatherer_absorb(struct gatherer *gatherer, const uint8_t *in, size_t len);
bool gatherer_squeeze(struct gatherer *gatherer, uint8_t *out, size_t len);

// Gives the output, and clears.
bool gatherer_finish(struct gatherer *gatherer, uint8_t *out, size_t len);

// `to` is clear. Any number of threads may copy `from` at once.
void gatherer_copy(struct gatherer *to, struct gatherer *from);

#endif
