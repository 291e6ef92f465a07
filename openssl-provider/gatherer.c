// SPDX-License-Identifier: MIT
#include "gatherer.h"

#include <errno.h>
#include <string.h>

#include "common/allowance.h"

// A message that fits the small buffer takes one trip, with no state to carry there and back.
#define SMALL_BYTES ((size_t)2 << 10)
// Long enough to hide most of a trip's cost, and below the size that malloc maps afresh each time.
#define LARGE_BYTES ((size_t)120 << 10)
// Until this much has gone by, the piece at hand may well be the last, so no large buffer is taken.
#define LARGE_AFTER_BYTES ((size_t)8 << 10)
// Nor is a small one taken for this little, such as HMAC's padded key: one block at any rate.
#define SMALL_AFTER_BYTES 168

// What all the contexts of a process may hold together. A ZynqMP has four CPUs to hash with.
static struct allowance small_buffers = {64 * SMALL_BYTES};
static struct allowance large_buffers = {4 * LARGE_BYTES};

static struct allowance *allowance_for(size_t capacity)
{
    return capacity == LARGE_BYTES ? &large_buffers : &small_buffers;
}

// For a buffer that holds nothing, wiped.
static void free_buffer(struct gatherer *gatherer)
{
    if (gatherer->buffer) {
        allowance_return(allowance_for(gatherer->capacity), gatherer->buffer, gatherer->capacity);
        gatherer->buffer = NULL;
        gatherer->capacity = 0;
    }
}

// Wipes the buffer. A small one is kept for the next hash.
static inline void empty_buffer(struct gatherer *gatherer)
{
    size_t used = gatherer->dirty > gatherer->pending ? gatherer->dirty : gatherer->pending;

    if (used) {
        explicit_bzero(gatherer->buffer, used);
    }
    gatherer->pending = 0;
    gatherer->dirty = 0;
    if (gatherer->capacity == LARGE_BYTES) {
        free_buffer(gatherer);
    }
}

// With nothing pending. If no such buffer can be had, the present one, or none, goes on serving.
static void grow_buffer(struct gatherer *gatherer, size_t capacity)
{
    uint8_t *buffer =
        capacity > gatherer->capacity ? allowance_take(allowance_for(capacity), capacity) : NULL;

    if (buffer) {
        empty_buffer(gatherer);
        free_buffer(gatherer);
        gatherer->buffer = buffer;
        gatherer->capacity = capacity;
    }
}

// Leaves a sponge that has absorbed everything. If that is refused, its next call says so.
static inline void flush(struct gatherer *gatherer)
{
    if (!gatherer->has_sponge) {
        sha3pl_init(&gatherer->sponge, gatherer->function);
        gatherer->has_sponge = true;
    }
    if (gatherer->pending) {
        sha3pl_absorb(&gatherer->sponge, gatherer->buffer, gatherer->pending);
        gatherer->absorbed += gatherer->pending;
        gatherer->dirty = gatherer->pending > gatherer->dirty ? gatherer->pending : gatherer->dirty;
        gatherer->pending = 0;
    }
}

static void start(struct gatherer *gatherer)
{
    gatherer->has_sponge = false;
    gatherer->absorbed = 0;
    atomic_store_explicit(&gatherer->is_settled, false, memory_order_relaxed);
}

void gatherer_init(struct gatherer *gatherer)
{
    gatherer->settling = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    gatherer->buffer = NULL;
    gatherer->capacity = 0;
    gatherer->pending = 0;
    gatherer->dirty = 0;
    start(gatherer);
}

void gatherer_clear(struct gatherer *gatherer)
{
    // With no sponge and nothing pending, it has had no input since it was last clear.
    if (!gatherer->has_sponge && !gatherer->pending) {
        return;
    }
    empty_buffer(gatherer);
    if (gatherer->has_sponge) {
        sha3pl_wipe(&gatherer->sponge);
    }
    start(gatherer);
}

void gatherer_destroy(struct gatherer *gatherer)
{
    free_buffer(gatherer);
}

static void gather(struct gatherer *gatherer, const uint8_t *in, size_t len)
{
    memcpy(gatherer->buffer + gatherer->pending, in, len);
    gatherer->pending += len;
}

static __attribute__((noinline)) int absorb_past_buffer(struct gatherer *gatherer,
                                                        const uint8_t *in, size_t len)
{
    if (len > PTRDIFF_MAX) {
        return -EINVAL;
    }
    // The buffer is filled before it goes, as a part might be too little for the accelerator.
    if (gatherer->pending) {
        size_t room = gatherer->capacity - gatherer->pending;

        gather(gatherer, in, room);
        in += room;
        len -= room;
        flush(gatherer);
    }
    if (gatherer->absorbed >= LARGE_AFTER_BYTES && len < LARGE_BYTES / 2) {
        grow_buffer(gatherer, LARGE_BYTES);
    }
    if (gatherer->absorbed + len > SMALL_AFTER_BYTES && len <= SMALL_BYTES) {
        grow_buffer(gatherer, SMALL_BYTES);
    }
    if (len <= gatherer->capacity) {
        gather(gatherer, in, len);
        return 0;
    }
    flush(gatherer);
    gatherer->absorbed += len;
    return sha3pl_absorb(&gatherer->sponge, in, len);
}

int gatherer_absorb(struct gatherer *gatherer, const uint8_t *in, size_t len)
{
    if (!in || !len) {
        return len ? -EINVAL : 0;
    }
    atomic_store_explicit(&gatherer->is_settled, false, memory_order_relaxed);
    if (len > gatherer->capacity - gatherer->pending) {
        return absorb_past_buffer(gatherer, in, len);
    }
    gather(gatherer, in, len);
    return 0;
}

int gatherer_squeeze(struct gatherer *gatherer, uint8_t *out, size_t len)
{
    flush(gatherer);
    empty_buffer(gatherer);
    return sha3pl_squeeze(&gatherer->sponge, out, len);
}

int gatherer_finish(struct gatherer *gatherer, uint8_t *out, size_t len)
{
    int error = 0;

    if (gatherer->has_sponge) {
        flush(gatherer);
        error = sha3pl_final(&gatherer->sponge, out, len);
        if (error) {
            sha3pl_wipe(&gatherer->sponge);
        }
    } else {
        error = sha3pl_hash(gatherer->function, gatherer->buffer, gatherer->pending, out, len);
    }
    empty_buffer(gatherer);
    start(gatherer);
    return error;
}

// Absorbs what is pending before a copy is made, or each copy would hash it again: HMAC copies the
// context that holds its key for every message. That changes the source, which OpenSSL lets several
// threads copy at once, so it needs the lock.
static void settle(struct gatherer *gatherer)
{
    if (atomic_load_explicit(&gatherer->is_settled, memory_order_acquire)) {
        return;
    }
    pthread_mutex_lock(&gatherer->settling);
    flush(gatherer);
    empty_buffer(gatherer);
    atomic_store_explicit(&gatherer->is_settled, true, memory_order_release);
    pthread_mutex_unlock(&gatherer->settling);
}

void gatherer_copy(struct gatherer *to, struct gatherer *from)
{
    settle(from);
    to->function = from->function;
    to->sponge = from->sponge;
    to->has_sponge = true;
}
