// SPDX-License-Identifier: MIT
#include "monte_carlo.h"

#include <string.h>

enum { HASHES_PER_CHECKPOINT = 1000, SHAKE_MESSAGE_BYTES = 16 };

void chain_start(struct chain *chain, const struct rsp *rsp)
{
    chain->output = rsp->message;
    chain->next_output_size = rsp->max_output_bytes;
}

static void step_sha3(struct chain *chain, const struct rsp *rsp, struct route *route)
{
    struct bytes *output = &chain->output;

    route->hash(route, output->data, output->size, output->data, rsp->expected.size);
    output->size = rsp->expected.size;
}

// The message is the start of the last output, padded with zeros. The end of the new output
// chooses the length of the next.
static void step_shake(struct chain *chain, const struct rsp *rsp, struct route *route)
{
    struct bytes *output = &chain->output;
    uint8_t message[SHAKE_MESSAGE_BYTES] = {0};

    memcpy(message, output->data, output->size < sizeof(message) ? output->size : sizeof(message));
    output->size = chain->next_output_size;
    route->hash(route, message, sizeof(message), output->data, output->size);

    size_t tail = (size_t)output->data[output->size - 2] << 8 | output->data[output->size - 1];
    size_t choices = rsp->max_output_bytes - rsp->min_output_bytes + 1;
    chain->next_output_size = rsp->min_output_bytes + tail % choices;
}

void chain_run_to_checkpoint(struct chain *chain, const struct rsp *rsp, struct route *route)
{
    for (int i = 0; i < HASHES_PER_CHECKPOINT; i++) {
        if (rsp->is_shake) {
            step_shake(chain, rsp, route);
        } else {
            step_sha3(chain, rsp, route);
        }
    }
}
