// SPDX-License-Identifier: MIT
#include "slh_address.h"

static size_t bytes_for(unsigned bits)
{
    return (bits + CHAR_BIT - 1) / CHAR_BIT;
}

static uint64_t number_at(const uint8_t *bytes, unsigned bits)
{
    uint64_t value = 0;

    for (size_t i = 0; i < bytes_for(bits); i++) {
        value = value << CHAR_BIT | bytes[i];
    }
    return slh_low_bits(value, bits);
}

// FIPS 205 reads each byte, and builds each index, from the top bit. SPHINCS+ starts at the bottom.
static uint32_t index_at(const uint8_t *bytes, unsigned first_bit, unsigned bits, bool from_bottom)
{
    uint32_t index = 0;

    for (unsigned i = 0; i < bits; i++) {
        unsigned at = first_bit + i;
        unsigned shift = from_bottom ? at % CHAR_BIT : CHAR_BIT - 1 - (at % CHAR_BIT);

        index |= (bytes[at / CHAR_BIT] >> shift & 1U) << (from_bottom ? i : bits - 1 - i);
    }
    return index;
}

int sha3pl_slh_choose(struct slh_choice *choice, enum sha3pl_sig sig, struct sponge *digest)
{
    const struct slh_parameters *set = &sig_scheme(sig)->slh;
    const unsigned tree_bits = (set->layers - 1) * set->xmss_height;
    uint8_t bytes[SLH_MAX_DIGEST];
    int status = sha3pl_message_end(digest, bytes, sizeof(bytes));
    const uint8_t *tree = bytes + bytes_for(set->fors_trees * set->fors_height);

    for (unsigned i = 0; i < set->fors_trees; i++) {
        choice->fors_leaves[i] =
            i << set->fors_height |
            index_at(bytes, i * set->fors_height, set->fors_height, is_sphincs(sig));
    }
    choice->key_pair = (struct slh_address){
        .tree = number_at(tree, tree_bits),
        .key_pair = number_at(tree + bytes_for(tree_bits), set->xmss_height),
    };
    return status;
}
