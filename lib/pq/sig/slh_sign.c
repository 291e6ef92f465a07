// SPDX-License-Identifier: MIT
// FIPS 205's algorithms 18 and 19. No tree depends on another, so they all grow side by side, a few
// levels a trip. The roots are signed last.
#include <assert.h>
#include <stdlib.h>

#include "channel/ledger.h"
#include "common/secret.h"
#include "slh_dsa.h"
#include "sponge/dispatch.h"
#include "tree_jobs.h"

// The widest row that any set has, once the first jobs are done. Narrower trees share it.
#define ROW_NODES 512

// Too large for a small thread's stack.
struct signer {
    struct tree_jobs queue;
    const struct slh_parameters *set;
    const uint8_t *secret_seed;
    uint8_t row[ROW_NODES * SLH_MAX_N];
    // Part of a signature would give the key away, so the caller gets it only when it is whole.
    uint8_t signature[];
};

struct tree {
    // The leaf whose authentication path is wanted. That goes to `path`, unless it is NULL.
    struct slh_address leaf;
    uint8_t *path;
};

// The address of a tree's first node at some level.
static struct slh_address first_node(const struct tree *tree, unsigned height, unsigned level)
{
    struct slh_address at = tree->leaf;

    at.index = at.index >> height << (height - level);
    at.height = level;
    return at;
}

// Has the engine make the row at level `base` from the secret seed.
static void plant(struct signer *signer, const struct tree *tree, unsigned height, unsigned base,
                  uint8_t *row)
{
    const struct slh_address first = first_node(tree, height, 0);

    for (uint32_t i = 0; i < 1U << (height - base); i++) {
        struct tree_pick pick = {.values = 1, .kept = 1, .to = row + ((size_t)i * signer->set->n)};
        uint8_t operation = SHA3PL_OPERATION_FORS_ROOT;
        struct slh_address at = first;

        at.index += i << base;
        if (at.type == SLH_TREE) {
            operation = SHA3PL_OPERATION_WOTS_LEAF;
            at = (struct slh_address){.layer = at.layer, .tree = at.tree, .key_pair = i};
        } else if (at.index >> base == tree->leaf.index >> base) {
            operation = SHA3PL_OPERATION_FORS_TREE;
            pick = (struct tree_pick){(2U << base) - 1, 1, pick.to, tree->path, tree->leaf.index};
        }
        uint8_t *in = sha3pl_tree_jobs_add(&signer->queue, operation, 1, 1, pick);

        sha3pl_tree_jobs_put(&signer->queue, slh_put_address(in, at), signer->secret_seed, 1);
    }
}

// Has the engine replace the row at `level` with the one that is a TREE job higher.
static void raise_row(struct signer *signer, const struct tree *tree, unsigned height,
                      unsigned level, uint8_t *row)
{
    const size_t n = signer->set->n;
    const uint32_t width = 1U << signer->set->tree_job_height;
    struct slh_address at = first_node(tree, height, level);
    const uint32_t chosen = (tree->leaf.index >> level) - at.index;

    for (size_t i = 0; i < (1U << (height - level)) / width; i++, at.index += width) {
        struct tree_pick pick = {.values = width - 1, .kept = 1, .to = row + (i * n)};

        if (tree->path && i == chosen / width) {
            memcpy(tree->path + (level * n), row + ((chosen ^ 1) * n), n);
            pick.path = tree->path + ((level + 1) * n);
            pick.chosen = chosen / 2;
        }
        uint8_t *in = sha3pl_tree_jobs_add(&signer->queue, SHA3PL_OPERATION_TREE, 1, width, pick);

        sha3pl_tree_jobs_put(&signer->queue, slh_put_address(in, at), row + (i * width * n), width);
    }
}

// Finds the roots and paths of trees that are all FORS trees, or all XMSS trees.
static void grow(struct signer *signer, const struct tree *trees, size_t count, uint8_t *roots)
{
    const struct slh_parameters *set = signer->set;
    const bool is_fors = trees->leaf.type == SLH_FORS_TREE;
    const unsigned height = is_fors ? set->fors_height : set->xmss_height;
    const unsigned base = is_fors ? set->fors_job_height : 0;
    const size_t row_bytes = (size_t)set->n << (height - base);
    const size_t at_once = ROW_NODES >> (height - base);

    assert(at_once);
    for (size_t first = 0; first < count && signer->queue.status == 0; first += at_once) {
        const size_t group = smaller(count - first, at_once);

        for (size_t i = 0; i < group; i++) {
            plant(signer, &trees[first + i], height, base, signer->row + (i * row_bytes));
        }
        for (unsigned level = base; sha3pl_tree_jobs_flush(&signer->queue) == 0 && level < height;
             level += set->tree_job_height) {
            for (size_t i = 0; i < group; i++) {
                raise_row(signer, &trees[first + i], height, level, signer->row + (i * row_bytes));
            }
        }
        for (size_t i = 0; i < group && signer->queue.status == 0; i++) {
            memcpy(roots + ((first + i) * set->n), signer->row + (i * row_bytes), set->n);
        }
    }
}

// FIPS 205's PRF or T, which software does sooner than a job could.
static void hash_values(const struct signer *signer, struct slh_address at, const uint8_t *values,
                        size_t count, uint8_t *out)
{
    const size_t n = signer->set->n;
    uint8_t in[SLH_ADDRESS_BYTES + ((1 + SLH_MAX_TREES) * SLH_MAX_N)];
    const struct sha3pl_request hash = {SHA3PL_SHAKE256, in, SLH_ADDRESS_BYTES + ((1 + count) * n),
                                        out, n};

    memcpy(in, signer->queue.public_seed, n);
    memcpy(slh_put_address(in + n, at), values, count * n);
    sha3pl_sponge_hash(&hash);
    policy_count(SHA3PL_COUNT_SOFTWARE, sponge_request_permutations(&hash));
    secret_wipe(in, hash.in_len);
}

// Algorithms 16 and 17.
static void sign_with_fors(struct signer *signer, const struct slh_choice *choice, uint8_t *key)
{
    const struct slh_parameters *set = signer->set;
    uint8_t roots[SLH_MAX_TREES * SLH_MAX_N] = {0};
    struct tree trees[SLH_MAX_TREES] = {0};

    for (size_t i = 0; i < set->fors_trees; i++) {
        uint8_t *secret = signer->signature + slh_fors_offset(set, i);
        const uint32_t leaf = choice->fors_leaves[i];

        hash_values(signer, slh_fors_address(choice, SLH_FORS_PRF, leaf), signer->secret_seed, 1,
                    secret);
        trees[i] = (struct tree){slh_fors_address(choice, SLH_FORS_TREE, leaf), secret + set->n};
    }
    grow(signer, trees, set->fors_trees, roots);
    hash_values(signer, slh_fors_address(choice, SLH_FORS_ROOTS, 0), roots, set->fors_trees, key);
}

// Algorithm 12. Each layer signs one of `values`: the FORS key, and then the roots.
static void sign_with_layers(struct signer *signer, struct slh_address lowest, uint8_t *values)
{
    const struct slh_parameters *set = signer->set;
    const size_t chains = slh_chains(set);
    struct tree trees[SLH_MAX_TREES] = {0};

    for (struct slh_address at = lowest; at.layer < set->layers; at = slh_key_pair_above(set, at)) {
        uint8_t *path = signer->signature + slh_xmss_offset(set, at.layer) + (chains * set->n);

        trees[at.layer] = (struct tree){slh_leaf_of(at), path};
    }
    grow(signer, trees, set->layers, values + set->n);
    for (struct slh_address at = lowest; at.layer < set->layers; at = slh_key_pair_above(set, at)) {
        const struct tree_pick pick = {.values = chains,
                                       .kept = chains,
                                       .to = signer->signature + slh_xmss_offset(set, at.layer)};
        uint8_t *in = sha3pl_tree_jobs_add(&signer->queue, SHA3PL_OPERATION_WOTS_SIGN, 1, 2, pick);

        in = sha3pl_tree_jobs_put(&signer->queue, slh_put_address(in, at), signer->secret_seed, 1);
        sha3pl_tree_jobs_put(&signer->queue, in, values + ((size_t)at.layer * set->n), 1);
    }
}

// `seeds` are SK.seed, SK.prf and PK.seed, with which a secret key begins.
static struct signer *new_signer(enum sha3pl_sig sig, const uint8_t *seeds, size_t signature_len)
{
    const int saved_errno = errno;
    struct signer *signer = malloc(sizeof(*signer) + signature_len);

    errno = saved_errno;
    if (signer) {
        signer->set = &sig_scheme(sig)->slh;
        signer->secret_seed = seeds;
        sha3pl_tree_jobs_begin(&signer->queue, sig, seeds + (2 * (size_t)signer->set->n));
    }
    return signer;
}

// Gives the status of all its work, and hands the signature on if that is 0.
static int end_signer(struct signer *signer, void *signature, size_t signature_len)
{
    const int saved_errno = errno;
    const int status = sha3pl_tree_jobs_end(&signer->queue);

    if (status == 0) {
        ledger_count_operation(SHA3PL_WORK_SIGNATURE);
    }
    if (status == 0 && signature) {
        memcpy(signature, signer->signature, signature_len);
    }
    secret_wipe(signer->signature, signature_len);
    free(signer);
    errno = saved_errno;
    return status;
}

int sha3pl_slh_keygen(const struct sha3pl_sig_request *request)
{
    const struct slh_parameters *set = &sig_scheme(request->sig)->slh;
    const struct tree top = {.leaf = {.layer = set->layers - 1, .type = SLH_TREE}};
    struct signer *signer = new_signer(request->sig, request->seed, 0);
    uint8_t *secret_key = request->secret_key;
    const size_t n = set->n;
    uint8_t root[SLH_MAX_N];

    if (!signer) {
        return -ENOMEM;
    }
    grow(signer, &top, 1, root);
    int status = end_signer(signer, NULL, 0);

    if (status == 0) {
        memmove(secret_key, request->seed, 3 * n);
        memcpy(secret_key + (3 * n), root, n);
        memmove(request->public_key, secret_key + (2 * n), 2 * n);
    }
    secret_wipe(root, sizeof(root));
    return status;
}

int sha3pl_slh_sign_digest(const struct sha3pl_sig_request *request, const uint8_t *randomizer,
                           struct sponge *digest)
{
    const size_t signature_len = sig_scheme(request->sig)->sizes.signature;
    uint8_t values[SLH_MAX_TREES * SLH_MAX_N] = {0};
    struct slh_choice choice;
    int status = sha3pl_slh_choose(&choice, request->sig, digest);

    if (status != 0) {
        return status;
    }
    struct signer *signer = new_signer(request->sig, request->secret_key, signature_len);

    if (!signer) {
        return -ENOMEM;
    }
    memcpy(signer->signature, randomizer, signer->set->n);
    sign_with_fors(signer, &choice, values);
    sign_with_layers(signer, choice.key_pair, values);
    status = end_signer(signer, request->signature, signature_len);
    sha3pl_wipe_stack();
    return status;
}

int sha3pl_slh_sign(const struct sha3pl_sig_request *request)
{
    uint8_t randomizer[SLH_MAX_N];
    struct sponge sponge;

    sha3pl_message_begin_randomizer(&sponge, request);
    int status = sha3pl_message_end(&sponge, randomizer, sig_scheme(request->sig)->slh.n);

    sha3pl_wipe_stack();
    if (status != 0) {
        return status;
    }
    sha3pl_message_begin_digest(&sponge, request, randomizer);
    return sha3pl_slh_sign_digest(request, randomizer, &sponge);
}
