// SPDX-License-Identifier: MIT
// SP 800-185's ParallelHash. Each block of the message is hashed with SHAKE, which gives a leaf.
// The leaves are then hashed together with cSHAKE, which gives the root.
#include <errno.h>

#include "channel/channel.h"
#include "common/secret.h"
#include "derived.h"
#include "sponge/arguments.h"
#include "sponge/dispatch.h"

#define MAX_LEAF_DIGEST 64

// What a struct sha3pl_parallelhash_ctx holds.
struct __attribute__((may_alias)) tree {
    struct sponge root;
    // The hash of a block that is not whole yet, and how many of its bytes have come.
    struct sponge leaf;
    size_t filled;
    size_t block_size;
    uint64_t leaves;
};

static_assert(sizeof(struct tree) <= sizeof(struct sha3pl_parallelhash_ctx),
              "a context holds a tree");

static size_t leaf_digest_size(const struct tree *tree)
{
    return tree->root.derived & DERIVED_256 ? MAX_LEAF_DIGEST : MAX_LEAF_DIGEST / 2;
}

// Returns false, having changed nothing, for a bad argument.
static bool begin(struct gather *gather, struct tree *tree, enum sha3pl_derived function,
                  size_t block_size, const void *custom, size_t custom_len)
{
    static const char name[] = "ParallelHash";

    if (!tree || !derived_is(function, SHA3PL_PARALLELHASH128) || !block_size ||
        block_size > PTRDIFF_MAX || !is_buffer(custom, custom_len)) {
        return false;
    }
    *tree = (struct tree){.block_size = block_size};
    sponge_init(&tree->leaf, derived_shake(function));
    sha3pl_derived_begin(gather, &tree->root, function, name, strlen(name), custom, custom_len);
    sha3pl_derived_left_encode(gather, block_size);
    return true;
}

// Hashes blocks in batches. A short last one is a leaf too.
static void add_leaves(struct gather *gather, struct tree *tree, const uint8_t *in, size_t len)
{
    struct sha3pl_request requests[CHANNEL_MAX_JOBS];
    uint8_t digests[CHANNEL_MAX_JOBS * MAX_LEAF_DIGEST];
    size_t size = leaf_digest_size(tree);

    while (len) {
        size_t count = 0;

        for (; len && count < CHANNEL_MAX_JOBS; count++) {
            size_t block = smaller(len, tree->block_size);

            requests[count] = (struct sha3pl_request){derived_shake(tree->root.derived), in, block,
                                                      digests + count * size, size};
            in += block;
            len -= block;
        }
        tree->root.refused |= sha3pl_dispatch_requests(requests, count);
        sha3pl_gather_add(gather, digests, count * size);
        secret_wipe(digests, count * size);
        tree->leaves += count;
    }
}

// Ends the block that has begun, with `len` more bytes.
static void end_leaf(struct gather *gather, struct tree *tree, const uint8_t *in, size_t len)
{
    uint8_t digest[MAX_LEAF_DIGEST];
    size_t size = leaf_digest_size(tree);

    sha3pl_dispatch_moves(&(struct sponge_move){&tree->leaf, in, len, digest, size, true}, 1);
    tree->root.refused |= tree->leaf.refused;
    sha3pl_gather_add(gather, digest, size);
    secret_wipe(digest, sizeof(digest));
    sponge_init(&tree->leaf, derived_shake(tree->root.derived));
    tree->filled = 0;
    tree->leaves++;
}

static void squeeze(struct gather *gather, struct tree *tree, void *out, size_t out_len)
{
    if (tree->filled) {
        end_leaf(gather, tree, NULL, 0);
    }
    if (!tree->root.squeezing) {
        sha3pl_derived_right_encode(gather, tree->leaves);
    }
    sha3pl_derived_squeeze(gather, out, out_len);
}

int sha3pl_parallelhash(enum sha3pl_derived function, size_t block_size, const void *custom,
                        size_t custom_len, const void *in, size_t in_len, void *out, size_t out_len)
{
    struct gather gather;
    struct tree tree;

    if (!is_buffer(in, in_len) || !is_buffer(out, out_len) ||
        !begin(&gather, &tree, function, block_size, custom, custom_len)) {
        return -EINVAL;
    }
    add_leaves(&gather, &tree, in, in_len);
    squeeze(&gather, &tree, out, out_len);
    int status = sponge_status(&tree.root);

    secret_wipe(&tree, sizeof(tree));
    return status;
}

int sha3pl_parallelhash_init(struct sha3pl_parallelhash_ctx *ctx, enum sha3pl_derived function,
                             size_t block_size, const void *custom, size_t custom_len)
{
    struct gather gather;

    if (!begin(&gather, (struct tree *)ctx, function, block_size, custom, custom_len)) {
        return -EINVAL;
    }
    return sha3pl_gather_end(&gather);
}

static struct tree *live_tree(struct sha3pl_parallelhash_ctx *ctx)
{
    struct tree *tree = (struct tree *)ctx;
    bool live = live_sponge(ctx) && derived_is(tree->root.derived, SHA3PL_PARALLELHASH128) &&
                absorbing_sponge(&tree->leaf) && tree->filled < tree->block_size;

    return live ? tree : NULL;
}

int sha3pl_parallelhash_absorb(struct sha3pl_parallelhash_ctx *ctx, const void *in, size_t in_len)
{
    struct tree *tree = live_tree(ctx);
    const uint8_t *bytes = in;
    struct gather gather;

    if (!tree || tree->root.squeezing || !is_buffer(in, in_len)) {
        return -EINVAL;
    }
    size_t missing = tree->block_size - tree->filled;

    if (in_len >= missing) {
        size_t head = tree->filled ? missing : 0;
        size_t tail = (in_len - head) % tree->block_size;

        gather_begin(&gather, &tree->root);
        if (head) {
            end_leaf(&gather, tree, bytes, head);
        }
        add_leaves(&gather, tree, bytes + head, in_len - head - tail);
        sha3pl_gather_end(&gather);
        bytes += in_len - tail;
        in_len = tail;
    }
    dispatch_absorb(&tree->leaf, bytes, in_len);
    tree->filled += in_len;
    tree->root.refused |= tree->leaf.refused;
    return sponge_status(&tree->root);
}

static int give_output(struct tree *tree, void *out, size_t out_len)
{
    struct gather gather;

    if (!tree || !is_buffer(out, out_len)) {
        return -EINVAL;
    }
    gather_begin(&gather, &tree->root);
    squeeze(&gather, tree, out, out_len);
    return sponge_status(&tree->root);
}

int sha3pl_parallelhash_squeeze(struct sha3pl_parallelhash_ctx *ctx, void *out, size_t out_len)
{
    struct tree *tree = live_tree(ctx);

    return tree && derived_binds_length(&tree->root) ? -EINVAL : give_output(tree, out, out_len);
}

int sha3pl_parallelhash_final(struct sha3pl_parallelhash_ctx *ctx, void *out, size_t out_len)
{
    int result = give_output(live_tree(ctx), out, out_len);

    if (result != -EINVAL) {
        sha3pl_parallelhash_wipe(ctx);
    }
    return result;
}

void sha3pl_parallelhash_wipe(struct sha3pl_parallelhash_ctx *ctx)
{
    if (ctx) {
        secret_wipe(ctx, sizeof(*ctx));
    }
}
