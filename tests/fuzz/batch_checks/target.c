// SPDX-License-Identifier: MIT
// The driver's checks accept just what the interface allows, and an area's jobs stay inside it.
// An input is a batch, a state and some jobs. At exit, prints how often each verdict was given.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "batch/builder.h"
#include "batch/check.h"
#include "batch/input/input.h"
#include "batch/kind.h"
#include "rules.h"

#define IN_HALF 0x10000000
#define OUT_HALF 0x20000000

enum check { BATCH, JOBS, STATE, AREA, CHECKS };

static unsigned long verdicts[CHECKS][1 + FAULT_TOO_BIG];

static void judge(enum check check, int result, unsigned faults)
{
    unsigned verdict = result == -EINVAL ? FAULT_INVALID : result == -EMSGSIZE ? FAULT_TOO_BIG : 0;

    assert(verdict ? verdict & faults : result == 0 && !faults);
    verdicts[check][verdict]++;
}

static bool is_inside(u64 address, u64 len, const struct sha3pl_buffer *buffer)
{
    return buffer->used <= RULES_AREA_HALF && address >= buffer->dma &&
           address - buffer->dma + len <= buffer->used;
}

static void check_area(const struct sha3pl_job *jobs, size_t count)
{
    static struct sha3pl_run run;
    size_t hashes = 0;
    int result = 0;

    run.in = (struct sha3pl_buffer){.dma = IN_HALF};
    run.out = (struct sha3pl_buffer){.dma = OUT_HALF};
    run.desc_count = 0;
    for (size_t i = 0; i < count && result >= 0; i++) {
        const struct sha3pl_kind *kind = sha3pl_kind_of(&jobs[i]);

        result = kind && kind->build_in_area ? kind->build_in_area(&run, &jobs[i]) : -EINVAL;
        hashes += result < 0 ? 0 : 1 + jobs[i].repeat;
    }
    judge(AREA, result < 0 ? result : 0, faults_in_area(jobs, count));
    assert(run.desc_count == hashes);
    for (const struct sha3pl_desc *desc = run.descs; desc < run.descs + run.desc_count; desc++) {
        assert(is_inside(desc->in_addr, desc->in_len, &run.in));
        assert(is_inside(desc->out_addr, desc->out_len, &run.out) && desc->out_addr % 16 == 0);
        assert(!(desc->flags & (SHA3PL_DESC_LOAD | SHA3PL_DESC_SAVE | SHA3PL_DESC_MORE)));
    }
}

// These stand for the driver's. Nothing is hashed here, so no input is added.
int sha3pl_add_memory(struct sha3pl_builder *b, const u8 *in, u32 len)
{
    return 0;
}

int sha3pl_add_file(struct sha3pl_builder *b, int fd, u64 offset, u32 len)
{
    return 0;
}

int sha3pl_builder_next_run(struct sha3pl_builder *b)
{
    static u8 input[SHA3PL_RUN_BUFFER];

    memset(b->run, 0, offsetof(struct sha3pl_run, descs));
    b->run->in.cpu = input;
    return 0;
}

// A kind checks a state as it builds the job that loads it.
static int build_from_state(struct sha3pl_job job, const struct sha3pl_state *state)
{
    static struct sha3pl_run run;
    struct sha3pl_builder builder = {.run = &run, .page_limit = 1};

    sha3pl_builder_next_run(&builder);
    job.state = (uintptr_t)state;
    job.out = (uintptr_t)&run;
    // Only whether there is any output matters, and much would take long.
    job.out_len = min(job.out_len, 1U);
    return sha3pl_kind_of(&job)->build(&builder, &job, 1);
}

static void check_jobs(const struct sha3pl_job *jobs, size_t count,
                       const struct sha3pl_state *state)
{
    struct sha3pl_demand demand;
    int result = sha3pl_check_jobs(jobs, count, &demand);

    judge(JOBS, result, faults_of_jobs(jobs, count));
    for (const struct sha3pl_job *job = jobs; !result && job < jobs + count; job++) {
        if (job->flags & SHA3PL_JOB_LOAD) {
            judge(STATE, build_from_state(*job, state), faults_of_state(job, state));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct {
        struct sha3pl_batch batch;
        struct sha3pl_state state;
    } head;

    if (size < sizeof(head) + sizeof(struct sha3pl_job)) {
        return 0;
    }
    size_t count = (size - sizeof(head)) / sizeof(struct sha3pl_job);
    struct sha3pl_job *jobs = malloc(count * sizeof(*jobs));

    assert(jobs);
    memcpy(&head, data, sizeof(head));
    memcpy(jobs, data + sizeof(head), count * sizeof(*jobs));
    judge(BATCH,
          sha3pl_check_batch(&head.batch, head.batch.area ? RULES_AREA_JOBS : SHA3PL_MAX_JOBS),
          faults_of_batch(&head.batch));
    check_jobs(jobs, count, &head.state);
    check_area(jobs, count < RULES_AREA_JOBS ? count : RULES_AREA_JOBS);
    free(jobs);
    return 0;
}

__attribute__((destructor)) static void print_verdicts(void)
{
    for (size_t check = 0; check < CHECKS; check++) {
        printf("verdicts %lu %lu %lu\n", verdicts[check][0], verdicts[check][FAULT_INVALID],
               verdicts[check][FAULT_TOO_BIG]);
    }
}
