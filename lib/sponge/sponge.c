// SPDX-License-Identifier: MIT
#include "sponge.h"

#include "common/secret.h"
#include "keccak.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "libsha3pl keeps the state as little-endian lanes"
#endif

const struct sponge_shape sha3pl_shapes[SHA3PL_KECCAK_256 + 1] = {
    [SHA3PL_SHA3_224] = {144, 0x06, 28},   [SHA3PL_SHA3_256] = {136, 0x06, 32},
    [SHA3PL_SHA3_384] = {104, 0x06, 48},   [SHA3PL_SHA3_512] = {72, 0x06, 64},
    [SHA3PL_SHAKE128] = {168, 0x1f, 0},    [SHA3PL_SHAKE256] = {136, 0x1f, 0},
    [SHA3PL_KECCAK_256] = {136, 0x01, 32},
};

typedef uint64_t chunk __attribute__((vector_size(16), aligned(1), may_alias));

// `len` is a constant of at most 8, so this compiles to single loads and a store.
static inline void xor_word(uint8_t *to, const uint8_t *from, size_t len)
{
    uint64_t word = 0;
    uint64_t other = 0;

    memcpy(&word, to, len);
    memcpy(&other, from, len);
    word ^= other;
    memcpy(to, &word, len);
}

static inline void xor_bytes(uint8_t *to, const uint8_t *from, size_t len)
{
    size_t done = 0;

    for (; done != len - len % sizeof(chunk); done += sizeof(chunk)) {
        *(chunk *)(to + done) ^= *(const chunk *)(from + done);
    }
#pragma GCC unroll 4
    for (size_t size = sizeof(uint64_t); size; size /= 2) {
        if (len & size) {
            xor_word(to + done, from + done, size);
            done += size;
        }
    }
}

static inline void permute(struct sponge *sponge)
{
    sha3pl_keccak(sponge->lanes);
    sponge->position = 0;
    sponge->permuted = 1;
}

// How much of `len` fits in the current block.
static inline size_t within_block(const struct sponge *sponge, size_t len)
{
    size_t room = (size_t)sponge->rate - sponge->position;

    return len < room ? len : room;
}

static inline void absorb(struct sponge *sponge, const uint8_t *in, size_t len)
{
    while (len) {
        size_t piece = within_block(sponge, len);

        xor_bytes((uint8_t *)sponge->lanes + sponge->position, in, piece);
        sponge->position += piece;
        in += piece;
        len -= piece;
        if (sponge->position == sponge->rate) {
            permute(sponge);
        }
    }
}

static inline void squeeze(struct sponge *sponge, uint8_t *out, size_t len)
{
    uint8_t *state = (uint8_t *)sponge->lanes;

    if (!sponge->squeezing) {
        state[sponge->position] ^= sponge->pad;
        state[sponge->rate - 1] ^= 0x80;
        permute(sponge);
        sponge->squeezing = 1;
    }
    while (len) {
        if (sponge->position == sponge->rate) {
            permute(sponge);
        }
        size_t piece = within_block(sponge, len);

        memcpy(out, state + sponge->position, piece);
        sponge->position += piece;
        out += piece;
        len -= piece;
    }
}

void sha3pl_sponge_absorb(struct sponge *sponge, const uint8_t *in, size_t len)
{
    absorb(sponge, in, len);
}

void sha3pl_sponge_squeeze(struct sponge *sponge, uint8_t *out, size_t len)
{
    squeeze(sponge, out, len);
}

void sha3pl_sponge_move(const struct sponge_move *move)
{
    absorb(move->sponge, move->in, move->in_len);
    if (move->squeeze) {
        squeeze(move->sponge, move->out, move->out_len);
    }
}

void sha3pl_sponge_hash(const struct sha3pl_request *request)
{
    struct sponge sponge;

    sponge_init(&sponge, request->function);
    absorb(&sponge, request->in, request->in_len);
    squeeze(&sponge, request->out, request->out_len);
    secret_wipe(sponge.lanes, sizeof(sponge.lanes));
}
