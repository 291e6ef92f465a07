// SPDX-License-Identifier: MIT
// The software sponge. Its state has the hardware's format, so a hash can pass between the two at
// any byte.
#ifndef SHA3PL_SPONGE_H
#define SHA3PL_SPONGE_H

#include <errno.h>
#include <stdbool.h>
#include <string.h>

#include "sha3pl.h"

// What a struct sha3pl_ctx holds. It starts with the driver's struct sha3pl_state.
struct __attribute__((may_alias)) sponge {
    uint64_t lanes[25];
    uint8_t position;
    uint8_t squeezing;
    uint8_t zero[6];
    uint8_t rate;
    uint8_t pad;
    uint8_t digest_size;
    // Whether it has been permuted yet. Until then, the state's first bytes are the input itself.
    uint8_t permuted;
    // The enum sha3pl_derived of a KMAC, TupleHash or ParallelHash; else 0.
    uint8_t derived;
    // Whether software did some of its work in the accelerator's place, though hardware is
    // required.
    uint8_t refused;
};

// What a public call gives once it has done its work on the sponge.
static inline int sponge_status(const struct sponge *sponge)
{
    return sponge->refused ? -ENODEV : 0;
}

struct sponge_shape {
    uint8_t rate;
    uint8_t pad;
    uint8_t digest_size; // 0 for SHAKE
};

extern const struct sponge_shape sha3pl_shapes[SHA3PL_KECCAK_256 + 1];

// One step of a sponge: absorb `in`. Then, if `squeeze` is set, end the message and fill `out`.
struct sponge_move {
    struct sponge *sponge;
    const uint8_t *in;
    size_t in_len;
    uint8_t *out;
    size_t out_len;
    bool squeeze;
};

static inline void sponge_init_lanes(struct sponge *sponges, size_t count,
                                     enum sha3pl_function function)
{
    const struct sponge_shape shape = sha3pl_shapes[function];

    memset(sponges, 0, count * sizeof(*sponges));
    for (size_t i = 0; i < count; i++) {
        sponges[i].rate = shape.rate;
        sponges[i].pad = shape.pad;
        sponges[i].digest_size = shape.digest_size;
    }
}

static inline void sponge_init(struct sponge *sponge, enum sha3pl_function function)
{
    sponge_init_lanes(sponge, 1, function);
}

static inline size_t sponge_request_permutations(const struct sha3pl_request *request)
{
    size_t rate = sha3pl_shapes[request->function].rate;

    return request->in_len / rate + 1 + (request->out_len ? (request->out_len - 1) / rate : 0);
}

static inline size_t sponge_move_permutations(const struct sponge_move *move)
{
    const struct sponge *sponge = move->sponge;
    size_t count = 0;
    size_t position = sponge->position;

    if (!sponge->squeezing) {
        count = (position + move->in_len) / sponge->rate + move->squeeze;
        position = 0;
    }
    return count + (move->out_len ? (position + move->out_len - 1) / sponge->rate : 0);
}

// These work in software. Counting their permutations is left to the caller.
void sha3pl_sponge_absorb(struct sponge *sponge, const uint8_t *in, size_t len);
void sha3pl_sponge_squeeze(struct sponge *sponge, uint8_t *out, size_t len);
void sha3pl_sponge_move(const struct sponge_move *move);
void sha3pl_sponge_hash(const struct sha3pl_request *request);

#endif
