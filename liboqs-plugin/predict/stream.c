// SPDX-License-Identifier: MIT
#include "stream.h"

#include <stdlib.h>

#include "common/allowance.h"
#include "common/secret.h"

// Room for an ML-KEM matrix entry's three blocks, and for the two more that it may need.
#define SCRATCH_BYTES 840
// A read of up to this much counts as small. Falcon's are of 2 or 8 bytes.
#define SMALL_READ_BYTES 16
// Enough for Falcon-512's hash to a point. Each further read-ahead is twice the last.
#define FIRST_AHEAD_BLOCKS 10
#define MAX_AHEAD_BYTES 12000

// What all the streams of a process may hold together: twenty of the longest.
static struct allowance read_aheads = {(size_t)20 * MAX_AHEAD_BYTES};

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

// A read-ahead's memory has the output, and then the sponge as it was before it gave that output.
static size_t ahead_memory(size_t size)
{
    return size + sizeof(struct sponge);
}

static void drop_ahead(struct stream *stream)
{
    if (stream->ahead) {
        secret_wipe(stream->ahead, ahead_memory(stream->ahead_size));
        allowance_return(&read_aheads, stream->ahead, ahead_memory(stream->ahead_size));
        stream->ahead = NULL;
        stream->ahead_size = 0;
        stream->ahead_left = 0;
    }
}

// Replaces the read-ahead with a new one, which the caller fills. Returns false, and leaves the
// stream with none, if there is no memory to spare.
static bool make_ahead(struct stream *stream, size_t size)
{
    drop_ahead(stream);
    stream->ahead = allowance_take(&read_aheads, ahead_memory(size));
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
    // liboqs often resets a context that it has only just made, and that needs no clearing.
    if (stream->lanes->position || stream->lanes->permuted) {
        sponge_init_lanes(stream->lanes, stream->lane_count, stream->function);
    }
}

// Moves the sponges past `len` bytes of output that nobody wants.
static void skip_output(struct stream *stream, size_t len)
{
    uint8_t bytes[DISPATCH_MAX_MOVES][SCRATCH_BYTES];
    uint8_t *const scratch[DISPATCH_MAX_MOVES] = {bytes[0], bytes[1], bytes[2], bytes[3]};

    while (len) {
        size_t piece = smaller(len, SCRATCH_BYTES);

        squeeze_lanes(stream->lanes, stream->lane_count, scratch, piece);
        len -= piece;
    }
    secret_wipe(bytes, stream->lane_count * sizeof(*bytes));
}

void sha3pl_stream_copy(struct stream *to, const struct stream *from)
{
    if (to == from) {
        return;
    }
    drop_ahead(to);
    to->predicted = from->predicted;
    memcpy(to->lanes, from->lanes, from->lane_count * sizeof(*from->lanes));
    if (!from->ahead_left) {
        return;
    }
    if (make_ahead(to, from->ahead_size)) {
        memcpy(to->ahead, from->ahead, ahead_memory(from->ahead_size));
        to->ahead_left = from->ahead_left;
        return;
    }
    // With no memory for the read-ahead, the copy goes back to where the reader is.
    if (from->predicted) {
        to->predicted -= from->ahead_left;
    } else {
        memcpy(to->lanes, from->ahead + from->ahead_size, sizeof(*to->lanes));
        skip_output(to, from->ahead_size - from->ahead_left);
    }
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

// Makes a request of each lane's whole message. The stream must not have permuted yet: only until
// then are the first bytes of a state the message itself.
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

// A stream's first squeeze shows the predictors its message and the length wanted. Returns false,
// having done nothing, unless one of them answers.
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

// Computes the predicted output again with `len` bytes more, and gives those.
static void hash_again(struct stream *stream, uint8_t *const *out, size_t len)
{
    uint8_t bytes[DISPATCH_MAX_MOVES][SCRATCH_BYTES];
    uint8_t *const scratch[DISPATCH_MAX_MOVES] = {bytes[0], bytes[1], bytes[2], bytes[3]};
    struct sha3pl_request requests[DISPATCH_MAX_MOVES];
    size_t skipped = stream->predicted;

    stream->predicted += len;
    whole_messages(stream, scratch, stream->predicted, requests);
    sha3pl_forecast_compute(requests, stream->lane_count);
    for (unsigned i = 0; i < stream->lane_count; i++) {
        memcpy(out[i], bytes[i] + skipped, len);
    }
    secret_wipe(bytes, stream->lane_count * sizeof(*bytes));
}

// The reader has had all of a prediction, and wants more. A prediction gives output only, so the
// sponges still hold the message and have not moved. Hashing the message again, for a longer
// output, takes one trip; moving the sponges past the predicted bytes and then squeezing them takes
// two.
//
// So this hashes again if the whole output fits the scratch space, and returns true. Otherwise it
// only moves the sponges, and returns false for the caller to squeeze them.
static __attribute__((noinline)) bool squeeze_past_prediction(struct stream *stream,
                                                              uint8_t *const *out, size_t len)
{
    size_t skipped = stream->predicted;

    if (skipped > SCRATCH_BYTES || len > SCRATCH_BYTES - skipped) {
        stream->predicted = 0;
        skip_output(stream, skipped);
        return false;
    }
    if (len) {
        hash_again(stream, out, len);
    }
    return true;
}

// A reader that has taken a whole block in small reads is likely to want many more blocks, so they
// are made ahead, in one trip. Returns whether they were.
static bool refill_ahead(struct stream *stream, size_t len)
{
    const struct sponge *sponge = stream->lanes;

    if (!sponge->squeezing || len > SMALL_READ_BYTES ||
        len <= (size_t)sponge->rate - sponge->position) {
        return false;
    }
    size_t size = (size_t)FIRST_AHEAD_BLOCKS * sponge->rate;

    while (size <= stream->ahead_size && 2 * size <= MAX_AHEAD_BYTES) {
        size *= 2;
    }
    if (!make_ahead(stream, size)) {
        return false;
    }
    memcpy(stream->ahead + size, sponge, sizeof(*sponge));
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

// Whether an output overlaps the memory from the lowest input to the end of the highest.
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
