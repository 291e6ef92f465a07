// SPDX-License-Identifier: MIT
#include "gatherer.h"

#include <stdlib.h>
#include <string.h>

// Long enough to hide most of a trip's cost, and below the size that malloc maps afresh each time.
#define FAR_BYTES ((size_t)120 << 10)
// Until this much has gone by, the piece at hand may well be the last.
#define FAR_AFTER_BYTES ((size_t)8 << 10)
// libsha3pl would make a trip for these, but one that also carries the state costs more.
#define BLOCKS_NOT_WORTH_A_TRIP 4

static void use_near_buffer(struct gatherer *gatherer)
{
    gatherer->buffer = gatherer->near;
    gatherer->capacity = sizeof(gatherer->near);
    gatherer->pending = 0;
    gatherer->dirty = 0;
}

static inline void release_buffer(struct gatherer *gatherer)
{
    size_t used = gatherer->dirty > gatherer->pending ? gatherer->dirty : gatherer->pending;

    if (used) {
        explicit_bzero(gatherer->buffer, used);
    }
    if (gatherer->buffer != gatherer->near) {
        free(gatherer->buffer);
    }
    use_near_buffer(gatherer);
}

// Without memory, the near buffer goes on serving.
static void use_far_buffer(struct gatherer *gatherer)
{
    uint8_t *far = malloc(FAR_BYTES);

    if (far) {
        release_buffer(gatherer);
        gatherer->buffer = far;
        gatherer->capacity = FAR_BYTES;
    }
}

// Leaves a sponge that has absorbed everything.
static inline void flush(struct gatherer *gatherer)
{
    if (!gatherer->has_sponge) {
        sha3pl_init(&gatherer->sponge, gatherer->function);
        gatherer->has_sponge = true;
    }
    if (gatherer->pending) {
        bool is_split = gatherer->pending / gatherer->rate == BLOCKS_NOT_WORTH_A_TRIP;
        size_t first = is_split ? gatherer->pending / 2 : gatherer->pending;

        sha3pl_absorb(&gatherer->sponge, gatherer->buffer, first);
        if (is_split) {
            sha3pl_absorb(&gatherer->sponge, gatherer->buffer + first, gatherer->pending - first);
        }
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
    use_near_buffer(gatherer);
    start(gatherer);
}

void gatherer_clear(struct gatherer *gatherer)
{
    // Without a sponge nothing has been flushed, so this is all there can be.
    if (!gatherer->has_sponge && !gatherer->pending) {
        return;
    }
    release_buffer(gatherer);
    if (gatherer->has_sponge) {
        sha3pl_wipe(&gatherer->sponge);
    }
    start(gatherer);
}

static void gather(struct gatherer *gatherer, const uint8_t *in, size_t len)
{
    memcpy(gatherer->buffer + gatherer->pending, in, len);
    gatherer->pending += len;
}

static __attribute__((noinline)) bool absorb_past_buffer(struct gatherer *gatherer,
                                                         const uint8_t *in, size_t len)
{
    if (len > PTRDIFF_MAX) {
        return false;
    }
    // A buffer that went part full might be too little for the accelerator.
    if (gatherer->pending) {
        size_t room = gatherer->capacity - gatherer->pending;

        gather(gatherer, in, room);
        in += room;
        len -= room;
    }
    flush(gatherer);
    if (gatherer->capacity < FAR_BYTES && len < FAR_BYTES / 2 &&
        gatherer->absorbed >= FAR_AFTER_BYTES) {
        use_far_buffer(gatherer);
    }
    if (len <= gatherer->capacity) {
        gather(gatherer, in, len);
        return true;
    }
    gatherer->absorbed += len;
    return sha3pl_absorb(&gatherer->sponge, in, len) == 0;
}

bool gatherer_absorb(struct gatherer *gatherer, const uint8_t *in, size_t len)
{
    if (!in) {
        return len == 0;
    }
    atomic_store_explicit(&gatherer->is_settled, false, memory_order_relaxed);
    if (len > gatherer->capacity - gatherer->pending) {
        return absorb_past_buffer(gatherer, in, len);
    }
    gather(gatherer, in, len);
    return true;
}

bool gatherer_squeeze(struct gatherer *gatherer, uint8_t *out, size_t len)
{
    flush(gatherer);
    release_buffer(gatherer);
    return sha3pl_squeeze(&gatherer->sponge, out, len) == 0;
}

bool gatherer_finish(struct gatherer *gatherer, uint8_t *out, size_t len)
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
    release_buffer(gatherer);
    start(gatherer);
    return error == 0;
}

// What is pending is hashed once, here, and not again by each copy: HMAC copies its padded key for
// every message. To OpenSSL's callers a copy only reads its source, so this needs the lock.
static void settle(struct gatherer *gatherer)
{
    if (atomic_load_explicit(&gatherer->is_settled, memory_order_acquire)) {
        return;
    }
    pthread_mutex_lock(&gatherer->settling);
    flush(gatherer);
    release_buffer(gatherer);
    atomic_store_explicit(&gatherer->is_settled, true, memory_order_release);
    pthread_mutex_unlock(&gatherer->settling);
}

void gatherer_copy(struct gatherer *to, struct gatherer *from)
{
    settle(from);
    to->function = from->function;
    to->rate = from->rate;
    to->sponge = from->sponge;
    to->has_sponge = true;
}
