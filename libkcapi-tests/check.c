// SPDX-License-Identifier: MIT
#include "check.h"

#include <err.h>
#include <string.h>

#include "monte_carlo.h"
#include "rsp.h"
#include "status.h"

static void count_failure(const struct rsp *rsp, struct tally *tally)
{
    warnx("%s:%lu: wrong answer", rsp->path, rsp->line_number);
    tally->failed++;
}

static void check_message(const struct rsp *rsp, struct route *route, struct tally *tally)
{
    static uint8_t output[RSP_MAX_BYTES];
    const struct bytes *expected = &rsp->expected;
    // Only SHAKE has a prefix worth checking: a short SHA-3 digest is a wrong one.
    bool prefix_only = rsp->is_shake && expected->size > route->max_output;
    size_t size = prefix_only ? route->max_output : expected->size;

    route->hash(route, rsp->message.data, rsp->message.size, output, size);
    if (memcmp(output, expected->data, size) != 0) {
        count_failure(rsp, tally);
    } else if (prefix_only) {
        tally->prefix_passed++;
    } else {
        tally->passed++;
    }
}

static void check_checkpoint(const struct rsp *rsp, struct route *route, struct chain *chain,
                             struct tally *tally)
{
    const struct bytes *expected = &rsp->expected;

    chain_run_to_checkpoint(chain, rsp, route);
    if (chain->output.size != expected->size ||
        memcmp(chain->output.data, expected->data, expected->size) != 0) {
        count_failure(rsp, tally);
    } else {
        tally->passed++;
    }
}

struct tally check_file(const char *path, route_opener *open_route, unsigned long max_checkpoints)
{
    static struct chain chain;
    struct tally tally = {0};
    struct rsp *rsp = rsp_open(path);

    if (!rsp_next(rsp)) {
        errx(STATUS_TROUBLE, "%s: no vectors", path);
    }

    struct route *route = open_route(rsp->function);
    if (rsp->is_monte_carlo) {
        chain_start(&chain, rsp);
    }
    do {
        if (!rsp->is_monte_carlo) {
            check_message(rsp, route, &tally);
        } else if (rsp->is_shake && rsp->max_output_bytes > route->max_output) {
            tally.inexpressible++;
        } else if (tally.passed + tally.failed >= max_checkpoints) {
            tally.not_run++;
        } else {
            check_checkpoint(rsp, route, &chain, &tally);
        }
    } while (rsp_next(rsp));
    route->close(route);
    rsp_close(rsp);
    return tally;
}
