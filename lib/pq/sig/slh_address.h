// SPDX-License-Identifier: MIT
// FIPS 205's addresses, and the ones that a message's digest chooses.
#ifndef SHA3PL_SLH_ADDRESS_H
#define SHA3PL_SLH_ADDRESS_H

#include <endian.h>
#include <limits.h>

#include "message.h"

#define SLH_ADDRESS_BYTES 32
#define SLH_MAX_DIGEST 49

enum slh_type {
    SLH_WOTS_HASH = 0,
    SLH_TREE = 2,
    SLH_FORS_TREE = 3,
    SLH_FORS_ROOTS = 4,
    SLH_FORS_PRF = 6,
};

struct slh_address {
    uint32_t layer;
    uint64_t tree;
    enum slh_type type;
    uint32_t key_pair;
    uint32_t height;
    uint32_t index;
};

// Gives the byte after it.
static inline uint8_t *slh_put_address(uint8_t *to, struct slh_address at)
{
    const uint32_t words[] = {
        htobe32(at.layer),      0,
        htobe32(at.tree >> 32), htobe32((uint32_t)at.tree),
        htobe32(at.type),       htobe32(at.key_pair),
        htobe32(at.height),     htobe32(at.index),
    };

    memcpy(to, words, SLH_ADDRESS_BYTES);
    return to + SLH_ADDRESS_BYTES;
}

static inline uint64_t slh_low_bits(uint64_t value, unsigned count)
{
    return count < 64 ? value & ((UINT64_C(1) << count) - 1) : value;
}

// The key pair in the next layer that signs the root of this one's tree.
static inline struct slh_address slh_key_pair_above(const struct slh_parameters *set,
                                                    struct slh_address below)
{
    return (struct slh_address){
        .layer = below.layer + 1,
        .tree = below.tree >> set->xmss_height,
        .key_pair = slh_low_bits(below.tree, set->xmss_height),
    };
}

// A key pair as a leaf of its XMSS tree.
static inline struct slh_address slh_leaf_of(struct slh_address key_pair)
{
    return (struct slh_address){key_pair.layer, key_pair.tree, SLH_TREE, 0, 0, key_pair.key_pair};
}

struct slh_choice {
    // In the lowest layer. It signs the FORS key.
    struct slh_address key_pair;
    // The leaf in each FORS tree, numbered across all the trees.
    uint32_t fors_leaves[SLH_MAX_TREES];
};

static inline struct slh_address slh_fors_address(const struct slh_choice *choice,
                                                  enum slh_type type, uint32_t index)
{
    return (struct slh_address){0,    choice->key_pair.tree, type, choice->key_pair.key_pair, 0,
                                index};
}

// Ends H_msg, and splits it as in algorithm 19, lines 6 to 10. Returns the sponge's status.
int sha3pl_slh_choose(struct slh_choice *choice, enum sha3pl_sig sig, struct sponge *digest);

#endif
