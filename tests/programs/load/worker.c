// SPDX-License-Identifier: MIT
#include "worker.h"

#include <err.h>
#include <errno.h>
#include <string.h>

void worker_check(struct worker *worker, const struct hash *hash, const uint8_t *got, size_t len)
{
    size_t rate = hash->function->rate;

    if (memcmp(got, hash->output, len) != 0) {
        errx(1, "%s: wrong %s of %zu bytes", worker->way, hash->function->name, hash->len);
    }
    worker->tally->results++;
    worker->tally->permutations += hash->len / rate + 1 + (len - 1) / rate;
}

void worker_refused(struct worker *worker, const char *call)
{
    bool is_fault = errno == EIO || errno == ENODEV || errno == ENOMEM || errno == ENOBUFS;

    if (!worker->expects_faults || !is_fault) {
        err(1, "%s: %s", worker->way, call);
    }
    worker->tally->refusals++;
}
