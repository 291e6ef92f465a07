// SPDX-License-Identifier: MIT
// Takes the place of fips202x2.c in each of liboqs's aarch64 Kyber folders. That file has a private
// two-lane Keccak, which no callback sees; this one hashes each lane through liboqs's SHA-3 API.
//
// Kyber never releases a two-lane state, so the state holds no context: only the inputs, and how
// much of the output has been read.
#include "fips202x2.h"

#include <stdlib.h>
#include <string.h>

#define LANE_INPUT_MAX 168

// Laid over the caller's keccakx2_state.
struct __attribute__((may_alias)) lanes {
    uint8_t in[2][LANE_INPUT_MAX];
    size_t in_len;
    size_t read;
};

_Static_assert(sizeof(struct lanes) <= sizeof(keccakx2_state), "the state is too small");

typedef void shake_function(uint8_t *out, size_t out_len, const uint8_t *in, size_t in_len);

static void absorb(struct lanes *lanes, const uint8_t *in0, const uint8_t *in1, size_t in_len)
{
    // Kyber absorbs a seed and two indices.
    if (in_len > LANE_INPUT_MAX) {
        abort();
    }
    memcpy(lanes->in[0], in0, in_len);
    memcpy(lanes->in[1], in1, in_len);
    lanes->in_len = in_len;
    lanes->read = 0;
}

// Under 1% of a matrix's entries need a second squeeze, of one block. Those start again.
static void squeeze_lane(shake_function *shake, const struct lanes *lanes, int lane, uint8_t *out,
                         size_t len)
{
    if (!lanes->read) {
        shake(out, len, lanes->in[lane], lanes->in_len);
        return;
    }
    uint8_t whole[lanes->read + len];

    shake(whole, sizeof(whole), lanes->in[lane], lanes->in_len);
    memcpy(out, whole + lanes->read, len);
    OQS_MEM_cleanse(whole, sizeof(whole));
}

static void squeeze(shake_function *shake, struct lanes *lanes, uint8_t *out0, uint8_t *out1,
                    size_t len)
{
    squeeze_lane(shake, lanes, 0, out0, len);
    squeeze_lane(shake, lanes, 1, out1, len);
    lanes->read += len;
}

void shake128x2_absorb(keccakx2_state *state, const uint8_t *in0, const uint8_t *in1, size_t inlen)
{
    absorb((struct lanes *)state, in0, in1, inlen);
}

void shake256x2_absorb(keccakx2_state *state, const uint8_t *in0, const uint8_t *in1, size_t inlen)
{
    absorb((struct lanes *)state, in0, in1, inlen);
}

void shake128x2_squeezeblocks(uint8_t *out0, uint8_t *out1, size_t nblocks, keccakx2_state *state)
{
    squeeze(shake128, (struct lanes *)state, out0, out1, nblocks * SHAKE128_RATE);
}

void shake256x2_squeezeblocks(uint8_t *out0, uint8_t *out1, size_t nblocks, keccakx2_state *state)
{
    squeeze(shake256, (struct lanes *)state, out0, out1, nblocks * SHAKE256_RATE);
}

void shake128x2(uint8_t *out0, uint8_t *out1, size_t outlen, const uint8_t *in0, const uint8_t *in1,
                size_t inlen)
{
    shake128(out0, outlen, in0, inlen);
    shake128(out1, outlen, in1, inlen);
}

void shake256x2(uint8_t *out0, uint8_t *out1, size_t outlen, const uint8_t *in0, const uint8_t *in1,
                size_t inlen)
{
    shake256(out0, outlen, in0, inlen);
    shake256(out1, outlen, in1, inlen);
}
