// SPDX-License-Identifier: MIT
#include "stream.h"

#include <stdlib.h>

#include "common/secret.h"

// A matrix entry, and two blocks more.
#define SCRATCH_BYTES 840
// A read of up to this much is a sign of many more to come.
#define SIP_BYTES 16
// Enough for Falcon-512's hash to a point. Each further read-ahead is twice the last.
#define FIRST_AHEAD_BLOCKS 10
#define MAX_AHEAD_BYTES 12000

static void absorb_lanes(struct sponge *lanes, unsigned count, const uint8_t *const *in, size_t len)
{
    struct sponge_move moves[DISPATCH_MAX_MOVES];

    for (unsigned i = 0; i < count; i++) {
        moves[i] = (struct sponge_move){.sponge = &lanes[i], .in = in[i], .in_len = len};
    }
    sha3pl_dispatch_moves(moves, count);
}

static void squeeze_lanes(struct sponge *lanes, unsigned count, uint8_t *const *out, size_t len)
{
    struct sponge_move moves[DISPATCH_MAX_MOVES];

    for (unsigned i = 0; i < count; i++) {
        moves[i] = (struct sponge_move){
            .sponge = &lanes[i], .out = out[i], .out_len = len, .squeeze = true};
    }
    sha3pl_dispatch_moves(moves, count);
}

static size_t size_of(unsigned lane_count)
{
    return sizeof(struct stream) + lane_count * sizeof(struct sponge);
}

struct stream *sha3pl_stream_create(enum sha3pl_function function, unsigned lane_count)
{
    struct stream *stream = malloc(size_of(lane_count));

    if (stream) {
        *stream = (struct stream){.function = function, .lane_count = lane_count};
        sponge_init_lanes(stream->lanes, lane_count, function);
    }
    return stream;
}

static void drop_ahead(struct stream *stream)
{
    if (stream->ahead) {
        secret_wipe(stream->ahead, stream->ahead_size);
        free(stream->ahead);
        stream->ahead = NULL;
        stream->ahead_size = 0;
        stream->ahead_left = 0;
    }
}

// The caller fills it. Returns false if out of memory.
static bool make_ahead(struct stream *stream, size_t size)
{
    drop_ahead(stream);
    stream->ahead = malloc(size);
    stream->ahead_size = stream->ahead ? size : 0;
    stream->ahead_left = stream->ahead_size;
    return stream->ahead;
}

void sha3pl_stream_destroy(struct stream *stream)
{
    if (stream) {
        drop_ahead(stream);
        secret_wipe(stream->lanes, stream->lane_count * sizeof(*stream->lanes));
        free(stream);
    }
}

void sha3pl_stream_reset(struct stream *stream)
{
    drop_ahead(stream);
    stream->predicted = 0;
    // liboqs resets contexts that it has only just made.
    if (stream->lanes->position || stream->lanes->permuted) {
        sponge_init_lanes(stream->lanes, stream->lane_count, stream->function);
    }
}

bool sha3pl_stream_copy(struct stream *to, const struct stream *from)
{
    if (to == from) {
        return true;
    }
    drop_ahead(to);
    if (from->ahead) {
        if (!make_ahead(to, from->ahead_size)) {
            return false;
        }
        memcpy(to->ahead, from->ahead, from->ahead_size);
        to->ahead_left = from->ahead_left;
    }
    to->predicted = from->predicted;
    memcpy(to->lanes, from->lanes, from->lane_count * sizeof(*from->lanes));
    return true;
}

bool sha3pl_stream_absorb(struct stream *stream, const uint8_t *const *in, size_t len)
{
    if (stream->predicted || stream->lanes->squeezing) {
        return false;
    }
    if (!stream_only_stores(stream, len)) {
        absorb_lanes(stream->lanes, stream->lane_count, in, len);
        return true;
    }
    for (unsigned i = 0; i < stream->lane_count; i++) {
        stream_store(&stream->lanes[i], in[i], len);
    }
    return true;
}

// Gives what it can of `len` bytes from the read-ahead, and returns how many.
static size_t read_ahead(struct stream *stream, uint8_t *out, size_t len)
{
    size_t given = len < stream->ahead_left ? len : stream->ahead_left;

    if (given) {
        memcpy(out, stream->ahead + stream->ahead_size - stream->ahead_left, given);
        stream->ahead_left -= given;
    }
    return given;
}

// For a stream that has not permuted, whose state is therefore its input.
static inline void whole_messages(const struct stream *stream, uint8_t *const *out, size_t len,
                                  struct sha3pl_request *requests)
{
    unsigned i = 0;

    do {
        const struct sponge *lane = &stream->lanes[i];

        requests[i] =
            (struct sha3pl_request){stream->function, lane->lanes, lane->position, out[i], len};
    } while (++i < stream->lane_count);
}

static bool squeeze_predicted(struct stream *stream, uint8_t *const *out, size_t len)
{
    struct sha3pl_request requests[DISPATCH_MAX_MOVES];

    whole_messages(stream, out, len, requests);
    size_t likely = stream->lane_count == 1 ? sha3pl_predict_dsa_length(requests) : len;

    if (likely > len && make_ahead(stream, likely)) {
        requests->out = stream->ahead;
        requests->out_len = likely;
    }
    if (!predict(requests, stream->lane_count)) {
        drop_ahead(stream);
        return false;
    }
    stream->predicted = requests->out_len;
    read_ahead(stream, out[0], len);
    return true;
}

// More is wanted than was predicted. Starting again takes one trip, where moving the sponges up to
// here and then squeezing them takes two. Returns false if it only moved them.
static __attribute__((noinline)) bool squeeze_past_prediction(struct stream *stream,
                                                              uint8_t *const *out, size_t len)
{
    uint8_t bytes[DISPATCH_MAX_MOVES][SCRATCH_BYTES];
    uint8_t *const scratch[DISPATCH_MAX_MOVES] = {bytes[0], bytes[1], bytes[2], bytes[3]};
    size_t skipped = stream->predicted;
    bool start_again = skipped <= SCRATCH_BYTES && len <= SCRATCH_BYTES - skipped;

    if (start_again && len) {
        struct sha3pl_request requests[DISPATCH_MAX_MOVES];

        stream->predicted += len;
        whole_messages(stream, scratch, stream->predicted, requests);
        sha3pl_forecast_compute(requests, stream->lane_count);
        for (unsigned i = 0; i < stream->lane_count; i++) {
            memcpy(out[i], bytes[i] + skipped, len);
        }
    }
    while (!start_again && stream->predicted) {
        size_t piece = stream->predicted < SCRATCH_BYTES ? stream->predicted : SCRATCH_BYTES;

        squeeze_lanes(stream->lanes, stream->lane_count, scratch, piece);
        stream->predicted -= piece;
    }
    secret_wipe(bytes, stream->lane_count * sizeof(*bytes));
    return start_again;
}

// A reader that has sipped its way through a whole block will want many more.
static bool refill_ahead(struct stream *stream, size_t len)
{
    const struct sponge *sponge = stream->lanes;

    if (!sponge->squeezing || len > SIP_BYTES || len <= (size_t)sponge->rate - sponge->position) {
        return false;
    }
    size_t size = (size_t)FIRST_AHEAD_BLOCKS * sponge->rate;

    while (size <= stream->ahead_size && 2 * size <= MAX_AHEAD_BYTES) {
        size *= 2;
    }
    if (!make_ahead(stream, size)) {
        return false;
    }
    squeeze_lanes(stream->lanes, 1, &stream->ahead, size);
    return true;
}

void sha3pl_stream_squeeze(struct stream *stream, uint8_t *const *out, size_t len)
{
    if (!stream->predicted && !stream->lanes->permuted && squeeze_predicted(stream, out, len)) {
        return;
    }
    // Only a single lane reads ahead.
    size_t given = read_ahead(stream, out[0], len);
    uint8_t *rest[DISPATCH_MAX_MOVES];

    if (given && given == len) {
        return;
    }
    memcpy(rest, out, stream->lane_count * sizeof(*out));
    if (given) {
        rest[0] += given;
        len -= given;
    }
    out = rest;
    if (stream->predicted && squeeze_past_prediction(stream, out, len)) {
        return;
    }
    if (stream->lane_count == 1 && refill_ahead(stream, len)) {
        read_ahead(stream, out[0], len);
    } else {
        squeeze_lanes(stream->lanes, stream->lane_count, out, len);
    }
}

// Whether an output meets the span of the inputs.
static bool may_overlap(unsigned count, const uint8_t *const *in, size_t in_len,
                        uint8_t *const *out, size_t out_len)
{
    const uint8_t *lowest = in[0];
    const uint8_t *highest = in[0];

    for (unsigned i = 1; i < count; i++) {
        lowest = (uintptr_t)in[i] < (uintptr_t)lowest ? in[i] : lowest;
        highest = (uintptr_t)in[i] > (uintptr_t)highest ? in[i] : highest;
    }
    size_t span = (uintptr_t)highest - (uintptr_t)lowest + in_len;

    for (unsigned i = 0; i < count; i++) {
        if (dispatch_overlap(lowest, span, out[i], out_len)) {
            return true;
        }
    }
    return false;
}

void sha3pl_stream_hash(enum sha3pl_function function, unsigned lane_count,
                        const uint8_t *const *in, size_t in_len, uint8_t *const *out,
                        size_t out_len)
{
    struct sha3pl_request requests[DISPATCH_MAX_MOVES];

    if (may_overlap(lane_count, in, in_len, out, out_len)) {
        struct sponge lanes[DISPATCH_MAX_MOVES];

        sponge_init_lanes(lanes, lane_count, function);
        absorb_lanes(lanes, lane_count, in, in_len);
        squeeze_lanes(lanes, lane_count, out, out_len);
        secret_wipe(lanes, sizeof(lanes));
        return;
    }
    for (unsigned i = 0; i < lane_count; i++) {
        requests[i] = (struct sha3pl_request){function, in[i], in_len, out[i], out_len};
    }
    stream_answer(requests, lane_count);
}
