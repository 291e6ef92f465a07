// SPDX-License-Identifier: MIT
#include "stream.h"

#include <errno.h>

#include "dispatch.h"
#include "kem.h"
#include "secret.h"

#define SKIP_BYTES 504

static void absorb_lanes(struct sha3pl_ctx *lanes, unsigned count, const uint8_t *const *in,
                         size_t len)
{
    struct sponge_move moves[DISPATCH_MAX_MOVES];

    for (unsigned i = 0; i < count; i++) {
        moves[i] = (struct sponge_move){.ctx = &lanes[i], .in = in[i], .in_len = len};
    }
    sha3pl_dispatch_moves(moves, count);
}

static void squeeze_lanes(struct sha3pl_ctx *lanes, unsigned count, uint8_t *const *out, size_t len)
{
    struct sponge_move moves[DISPATCH_MAX_MOVES];

    for (unsigned i = 0; i < count; i++) {
        moves[i] =
            (struct sponge_move){.ctx = &lanes[i], .out = out[i], .out_len = len, .squeeze = true};
    }
    sha3pl_dispatch_moves(moves, count);
}

void sha3pl_stream_init(struct stream *stream, enum sha3pl_function function, unsigned lane_count)
{
    stream->function = function;
    stream->lane_count = lane_count;
    stream->predicted = 0;
    for (unsigned i = 0; i < lane_count; i++) {
        sponge_init(&stream->lanes[i], function);
    }
}

int sha3pl_stream_absorb(struct stream *stream, const uint8_t *const *in, size_t len)
{
    if (stream->predicted || stream->lanes->squeezing) {
        return -EINVAL;
    }
    absorb_lanes(stream->lanes, stream->lane_count, in, len);
    return 0;
}

// Until its first permutation, a sponge's state is its input.
static bool squeeze_predicted(struct stream *stream, uint8_t *const *out, size_t len)
{
    struct sha3pl_request requests[DISPATCH_MAX_MOVES];

    for (unsigned i = 0; i < stream->lane_count; i++) {
        const struct sha3pl_ctx *lane = &stream->lanes[i];

        requests[i] =
            (struct sha3pl_request){stream->function, lane->lanes, lane->position, out[i], len};
    }
    return sha3pl_kem_predict(requests, stream->lane_count);
}

// More is wanted than was predicted, so the sponges must really get to that point.
static __attribute__((noinline)) void catch_up(struct stream *stream)
{
    uint8_t skipped[DISPATCH_MAX_MOVES][SKIP_BYTES];
    uint8_t *const out[DISPATCH_MAX_MOVES] = {skipped[0], skipped[1], skipped[2], skipped[3]};

    while (stream->predicted) {
        size_t len = stream->predicted < SKIP_BYTES ? stream->predicted : SKIP_BYTES;

        squeeze_lanes(stream->lanes, stream->lane_count, out, len);
        stream->predicted -= len;
    }
    secret_wipe(skipped, sizeof(skipped));
}

void sha3pl_stream_squeeze(struct stream *stream, uint8_t *const *out, size_t len)
{
    if (stream->predicted) {
        catch_up(stream);
    } else if (!stream->lanes->permuted && squeeze_predicted(stream, out, len)) {
        stream->predicted = len;
        return;
    }
    squeeze_lanes(stream->lanes, stream->lane_count, out, len);
}

static bool lanes_cross(unsigned count, const uint8_t *const *in, size_t in_len,
                        uint8_t *const *out, size_t out_len)
{
    bool cross = false;

    for (unsigned i = 0; i < count; i++) {
        for (unsigned j = 0; j < count; j++) {
            cross |= i != j && dispatch_overlap(in[i], in_len, out[j], out_len);
        }
    }
    return cross;
}

void sha3pl_stream_hash(enum sha3pl_function function, unsigned lane_count,
                        const uint8_t *const *in, size_t in_len, uint8_t *const *out,
                        size_t out_len)
{
    struct sha3pl_request requests[DISPATCH_MAX_MOVES];

    if (lane_count > 1 && lanes_cross(lane_count, in, in_len, out, out_len)) {
        struct sha3pl_ctx lanes[DISPATCH_MAX_MOVES];

        for (unsigned i = 0; i < lane_count; i++) {
            sponge_init(&lanes[i], function);
        }
        absorb_lanes(lanes, lane_count, in, in_len);
        squeeze_lanes(lanes, lane_count, out, out_len);
        secret_wipe(lanes, sizeof(lanes));
        return;
    }
    for (unsigned i = 0; i < lane_count; i++) {
        requests[i] = (struct sha3pl_request){function, in[i], in_len, out[i], out_len};
    }
    if (!sha3pl_kem_predict(requests, lane_count)) {
        sha3pl_dispatch_requests(requests, lane_count);
    }
}
