// SPDX-License-Identifier: MIT
// FIPS 205's algorithm 20, in two trips.
#include <stdlib.h>

#include "channel/ledger.h"
#include "common/secret.h"
#include "slh_dsa.h"
#include "tree_jobs.h"

static void find_fors_key(struct tree_jobs *queue, const struct slh_choice *choice,
                          const uint8_t *signature, uint8_t *key)
{
    const struct slh_parameters *set = &queue->scheme->slh;
    const size_t values = (size_t)set->fors_trees * (1 + set->fors_height);
    uint8_t *in = sha3pl_tree_jobs_add(queue, SHA3PL_OPERATION_FORS_KEY, set->fors_trees, values,
                                       (struct tree_pick){.values = 1, .kept = 1, .to = key});

    for (size_t i = 0; i < set->fors_trees; i++) {
        in = slh_put_address(in, slh_fors_address(choice, SLH_FORS_TREE, choice->fors_leaves[i]));
    }
    sha3pl_tree_jobs_put(queue, in, signature + slh_fors_offset(set, 0), values);
    sha3pl_tree_jobs_flush(queue);
}

// Replaces the FORS key with the top root. Above the lowest layer, a job leaves out the value that
// was signed, and so the driver gives it the root from the job before.
static void climb_layers(struct tree_jobs *queue, struct slh_address key_pair,
                         const uint8_t *signature, uint8_t *node)
{
    const struct slh_parameters *set = &queue->scheme->slh;
    const size_t values = slh_chains(set) + set->xmss_height;

    for (; key_pair.layer < set->layers; key_pair = slh_key_pair_above(set, key_pair)) {
        const bool is_lowest = key_pair.layer == 0;
        uint8_t *in = sha3pl_tree_jobs_add(queue, SHA3PL_OPERATION_XMSS_ROOT, 2, values + is_lowest,
                                           (struct tree_pick){.values = 1, .kept = 1, .to = node});

        in = slh_put_address(slh_put_address(in, key_pair), slh_leaf_of(key_pair));
        in = sha3pl_tree_jobs_put(queue, in, signature + slh_xmss_offset(set, key_pair.layer),
                                  values);
        sha3pl_tree_jobs_put(queue, in, node, is_lowest);
    }
}

int sha3pl_slh_verify_digest(const struct sha3pl_sig_request *request, struct sponge *digest)
{
    const size_t n = sig_scheme(request->sig)->slh.n;
    const uint8_t *public_key = request->public_key;
    const int saved_errno = errno;
    struct slh_choice choice;
    uint8_t node[SLH_MAX_N] = {0};
    int status = sha3pl_slh_choose(&choice, request->sig, digest);
    struct tree_jobs *queue = status == 0 ? malloc(sizeof(*queue)) : NULL;

    if (queue) {
        sha3pl_tree_jobs_begin(queue, request->sig, public_key);
        find_fors_key(queue, &choice, request->signature, node);
        climb_layers(queue, choice.key_pair, request->signature, node);
        status = sha3pl_tree_jobs_flush(queue);
        free(queue);
    } else if (status == 0) {
        status = -ENOMEM;
    }
    errno = saved_errno;
    if (status != 0) {
        return status;
    }
    ledger_count_operation(SHA3PL_WORK_SIGNATURE);
    return secret_equal(node, public_key + n, n) ? 0 : -EBADMSG;
}

int sha3pl_slh_verify(const struct sha3pl_sig_request *request)
{
    struct sponge digest;

    sha3pl_message_begin_digest(&digest, request, request->signature);
    return sha3pl_slh_verify_digest(request, &digest);
}
