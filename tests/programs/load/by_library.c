// SPDX-License-Identifier: MIT
// Hashes through libsha3pl, which may never fail.
#include <err.h>
#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "worker.h"

void by_library(struct worker *worker)
{
    const struct hash *hash = cases_any(&worker->seed);
    uint8_t out[MAX_OUTPUT] = {0};

    if (sha3pl_hash(hash->function->id, hash->message, hash->len, out, hash->out_len)) {
        errx(1, "sha3pl_hash refused a request");
    }
    worker_check(worker, hash, out, hash->out_len);
}

// Parent and child each finish the same half-done hash, so the second half is hashed twice.
void by_library_across_fork(struct worker *worker)
{
    const struct hash *hash = cases_any(&worker->seed);
    size_t half = hash->len / 2;
    uint8_t out[MAX_OUTPUT] = {0};
    struct sha3pl_ctx ctx;
    int status = 0;

    sha3pl_init(&ctx, hash->function->id);
    sha3pl_absorb(&ctx, hash->message, half);
    pid_t child = fork();

    if (child < 0) {
        worker_refused(worker, "fork");
        return;
    }
    sha3pl_absorb(&ctx, hash->message + half, hash->len - half);
    sha3pl_final(&ctx, out, hash->out_len);
    // The tally is in shared memory.
    if (child == 0) {
        worker_check(worker, hash, out, hash->out_len);
        _exit(0);
    }
    if (TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0 || status) {
        errx(1, "a child of fork went wrong");
    }
    worker_check(worker, hash, out, hash->out_len);
    worker->tally->permutations -= half / hash->function->rate;
}
