// SPDX-License-Identifier: MIT
// Hashing that the predictors watch: one lane, or several of one function and the same lengths.
#ifndef SHA3PL_STREAM_H
#define SHA3PL_STREAM_H

#include "sponge.h"

// Points into no forecast, so it may pass to another thread, or to a child of fork.
struct stream {
    enum sha3pl_function function;
    unsigned lane_count;
    // Output that a predictor gave. The sponges have not moved, and still hold the whole input.
    size_t predicted;
    // A single lane's output that has been made ahead of its reader. It tells no more than the
    // sponge does, and is wiped with it.
    uint8_t *ahead;
    size_t ahead_size;
    size_t ahead_left;
    struct sponge lanes[];
};

// NULL if out of memory.
struct stream *sha3pl_stream_create(enum sha3pl_function function, unsigned lane_count);
void sha3pl_stream_destroy(struct stream *stream);

// Wipes the stream, and starts a new message.
void sha3pl_stream_reset(struct stream *stream);

// Between streams of one function and lane count. Returns false if out of memory.
bool sha3pl_stream_copy(struct stream *to, const struct stream *from);

// Returns false, having done nothing, if the stream has been squeezed.
bool sha3pl_stream_absorb(struct stream *stream, const uint8_t *const *in, size_t len);

void sha3pl_stream_squeeze(struct stream *stream, uint8_t *const *out, size_t len);

// The same for a single lane. Falcon asks for two bytes at a time, so the usual case is inline.
static inline void stream_squeeze_one(struct stream *stream, uint8_t *out, size_t len)
{
    struct sponge *sponge = stream->lanes;
    const uint8_t *ready;

    if (len && len <= stream->ahead_left) {
        ready = stream->ahead + stream->ahead_size - stream->ahead_left;
        stream->ahead_left -= len;
    } else if (!stream->ahead_left && sponge->squeezing && len &&
               len <= (size_t)sponge->rate - sponge->position) {
        ready = (const uint8_t *)sponge->lanes + sponge->position;
        sponge->position += len;
    } else {
        sha3pl_stream_squeeze(stream, &(uint8_t *){out}, len);
        return;
    }
    memcpy(out, ready, len);
}

// Whole messages. Any output may overlap any input.
void sha3pl_stream_hash(enum sha3pl_function function, unsigned lane_count,
                        const uint8_t *const *in, size_t in_len, uint8_t *const *out,
                        size_t out_len);

#endif
