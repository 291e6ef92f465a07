// SPDX-License-Identifier: MIT
// SLH-DSA and SPHINCS+, joined together from the engine's jobs. A failure leaves the outputs alone.
#ifndef SHA3PL_SLH_DSA_H
#define SHA3PL_SLH_DSA_H

#include "message.h"

int sha3pl_slh_keygen(const struct sha3pl_sig_request *request);
int sha3pl_slh_sign(const struct sha3pl_sig_request *request);
int sha3pl_slh_verify(const struct sha3pl_sig_request *request);

// The last two, once `digest` has absorbed all that H_msg takes. They wipe it.
int sha3pl_slh_sign_digest(const struct sha3pl_sig_request *request, const uint8_t *randomizer,
                           struct sponge *digest);
int sha3pl_slh_verify_digest(const struct sha3pl_sig_request *request, struct sponge *digest);

static inline size_t slh_chains(const struct slh_parameters *set)
{
    return (2 * (size_t)set->n) + 3;
}

// A signature is R, then each FORS tree's secret and path, then each layer's chains and path. These
// give where a tree's part starts.
static inline size_t slh_fors_offset(const struct slh_parameters *set, size_t tree)
{
    return (1 + (tree * (1 + set->fors_height))) * set->n;
}

static inline size_t slh_xmss_offset(const struct slh_parameters *set, size_t layer)
{
    return slh_fors_offset(set, set->fors_trees) +
           (layer * (slh_chains(set) + set->xmss_height) * set->n);
}

#endif
