// SPDX-License-Identifier: MIT
// A stream is what stands behind one of liboqs's hash contexts: one sponge, or four that have the
// same function and lengths, each called a lane. It shows its requests to the predictors.
#ifndef SHA3PL_STREAM_H
#define SHA3PL_STREAM_H

#include "forecast.h"
#include "predictors.h"
#include "sponge/sponge.h"

// It holds no pointer to its thread's guesses, so it may pass to another thread, or to a child of
// fork.
struct stream {
    enum sha3pl_function function;
    unsigned lane_count;
    // How many bytes of output a predictor gave. While this is not 0, the sponges have not moved,
    // and still hold the whole input.
    size_t predicted;
    // The read-ahead: output that was made before it was asked for, in a stream of one lane. It is
    // no more secret than the sponge, from which it can be computed, and is wiped along with it.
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

// Between streams of one function and lane count.
void sha3pl_stream_copy(struct stream *to, const struct stream *from);

// Returns false, having done nothing, if the stream has been squeezed.
bool sha3pl_stream_absorb(struct stream *stream, const uint8_t *const *in, size_t len);

// Whether the bytes fit the first block. The state is still zero there, so absorbing is a plain
// copy.
static inline bool stream_only_stores(const struct stream *stream, size_t len)
{
    const struct sponge *first = stream->lanes;

    return len && len < (size_t)first->rate - first->position && !first->permuted &&
           !stream->predicted;
}

static inline void stream_store(struct sponge *lane, const uint8_t *in, size_t len)
{
    uint8_t *to = (uint8_t *)lane->lanes + lane->position;

    lane->position += len;
    memcpy(to, in, len);
}

// sha3pl_stream_absorb for a single lane, with the usual case inline: a seed, and then an index.
static inline bool stream_absorb_one(struct stream *stream, const uint8_t *in, size_t len)
{
    if (!stream_only_stores(stream, len)) {
        return sha3pl_stream_absorb(stream, &(const uint8_t *){in}, len);
    }
    stream_store(stream->lanes, in, len);
    return true;
}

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

// Hashes whole messages of one function and the same lengths. An output may overlap only its own
// input.
static inline void stream_answer(const struct sha3pl_request *requests, size_t count)
{
    if (!predict(requests, count)) {
        sha3pl_forecast_compute(requests, count);
    }
}

// Hashes a whole message in each lane. Any output may overlap any input.
void sha3pl_stream_hash(enum sha3pl_function function, unsigned lane_count,
                        const uint8_t *const *in, size_t in_len, uint8_t *const *out,
                        size_t out_len);

#endif
