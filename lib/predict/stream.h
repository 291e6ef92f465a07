// SPDX-License-Identifier: MIT
// Hashing that the predictors watch: one lane, or several of one function and the same lengths.
#ifndef SHA3PL_STREAM_H
#define SHA3PL_STREAM_H

#include "sha3pl.h"

// Plain data, which points into no forecast: it may be copied, or pass to another thread.
struct stream {
    enum sha3pl_function function;
    unsigned lane_count;
    // Output that a predictor gave. The sponges have not moved, and still hold the whole input.
    size_t predicted;
    struct sha3pl_ctx lanes[];
};

static inline size_t stream_size(unsigned lane_count)
{
    return sizeof(struct stream) + lane_count * sizeof(struct sha3pl_ctx);
}

// Also wipes what the stream held.
void sha3pl_stream_init(struct stream *stream, enum sha3pl_function function, unsigned lane_count);

// Returns -EINVAL, having done nothing, if the stream has been squeezed.
int sha3pl_stream_absorb(struct stream *stream, const uint8_t *const *in, size_t len);

void sha3pl_stream_squeeze(struct stream *stream, uint8_t *const *out, size_t len);

// Whole messages. Any output may overlap any input.
void sha3pl_stream_hash(enum sha3pl_function function, unsigned lane_count,
                        const uint8_t *const *in, size_t in_len, uint8_t *const *out,
                        size_t out_len);

#endif
