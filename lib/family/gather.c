// SPDX-License-Identifier: MIT
#include "gather.h"

#include "common/secret.h"
#include "sponge/dispatch.h"

static void flush(struct gather *gather, struct sponge_move move)
{
    move.sponge = gather->sponge;
    move.in = gather->bytes;
    move.in_len = gather->len;
    sha3pl_dispatch_moves(&move, 1);
    secret_wipe(gather->bytes, gather->len);
    gather->len = 0;
}

void sha3pl_gather_add(struct gather *gather, const void *in, size_t len)
{
    if (len > GATHER_BYTES - gather->len) {
        flush(gather, (struct sponge_move){0});
    }
    if (len > GATHER_BYTES) {
        dispatch_absorb(gather->sponge, in, len);
    } else if (len) {
        memcpy(gather->bytes + gather->len, in, len);
        gather->len += len;
    }
}

void sha3pl_gather_fill_block(struct gather *gather)
{
    static const uint8_t zeros[SHA3PL_MAX_RATE];
    size_t rate = gather->sponge->rate;
    size_t used = (gather->sponge->position + gather->len) % rate;

    sha3pl_gather_add(gather, zeros, used ? rate - used : 0);
}

int sha3pl_gather_end(struct gather *gather)
{
    flush(gather, (struct sponge_move){0});
    sha3pl_wipe_stack();
    return sponge_status(gather->sponge);
}

void sha3pl_gather_squeeze(struct gather *gather, void *out, size_t out_len)
{
    flush(gather, (struct sponge_move){.out = out, .out_len = out_len, .squeeze = true});
    sha3pl_wipe_stack();
}
