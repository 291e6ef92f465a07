// SPDX-License-Identifier: MIT
// Hashes by the batch call, in each of its forms.
#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "worker.h"

#define MAX_JOBS 128
#define TICKETS 2
#define AREA_JOBS 8
#define AREA_USES 8

// One message of any length, among many short ones.
struct mixed_batch {
    struct sha3pl_batch call;
    const struct hash *hashes[MAX_JOBS];
    struct sha3pl_job jobs[MAX_JOBS];
    uint8_t outputs[MAX_JOBS][MAX_OUTPUT];
};

static struct sha3pl_job job_for(const struct hash *hash, uint64_t in, uint64_t out)
{
    return (struct sha3pl_job){
        .opcode = SHA3PL_OP_SPONGE,
        .rate = hash->function->rate,
        .pad = hash->function->pad,
        .flags = SHA3PL_JOB_FINISH,
        .in_len = hash->len,
        .out_len = hash->out_len,
        .in = in,
        .out = out,
    };
}

static struct sha3pl_batch call_for(const struct sha3pl_job *jobs, size_t count)
{
    return (struct sha3pl_batch){
        .size = sizeof(struct sha3pl_batch),
        .job_size = sizeof(*jobs),
        .job_count = count,
        .jobs = (uintptr_t)jobs,
    };
}

static bool request(struct worker *worker, int fd, unsigned command, void *argument, int expected)
{
    int result = ioctl(fd, command, argument);

    if (result < 0) {
        worker_refused(worker, "ioctl");
    } else if (result != expected) {
        errx(1, "%s: ioctl %#x gave %d, not %d", worker->way, command, result, expected);
    }
    return result >= 0;
}

static bool run(struct worker *worker, int fd, struct sha3pl_batch *call)
{
    return request(worker, fd, SHA3PL_IOC_RUN, call, (int)call->job_count);
}

static bool submit(struct worker *worker, struct sha3pl_batch *call)
{
    return request(worker, worker->device, SHA3PL_IOC_SUBMIT, call, 0);
}

static bool collect(struct worker *worker, const struct sha3pl_batch *call)
{
    struct sha3pl_collect ticket = {.size = sizeof(ticket), .ticket = call->ticket};

    return request(worker, worker->device, SHA3PL_IOC_COLLECT, &ticket, (int)call->job_count);
}

static void mix(struct worker *worker, struct mixed_batch *batch, size_t max_jobs)
{
    size_t count = 1 + rand_r(&worker->seed) % max_jobs;
    size_t long_one = rand_r(&worker->seed) % count;

    for (size_t i = 0; i < count; i++) {
        const struct hash *hash = i == long_one ? cases_any(&worker->seed)
                                                : cases_short_row(&worker->seed) + i % ROW_CASES;

        batch->hashes[i] = hash;
        batch->jobs[i] = job_for(hash, (uintptr_t)hash->message, (uintptr_t)batch->outputs[i]);
        memset(batch->outputs[i], 0, hash->out_len);
    }
    batch->call = call_for(batch->jobs, count);
}

static void check(struct worker *worker, const struct mixed_batch *batch, bool succeeded)
{
    static const uint8_t untouched[MAX_OUTPUT];

    for (size_t i = 0; i < batch->call.job_count; i++) {
        size_t len = batch->hashes[i]->out_len;

        if (succeeded) {
            worker_check(worker, batch->hashes[i], batch->outputs[i], len);
        } else if (!batch->call.flags && memcmp(batch->outputs[i], untouched, len) != 0) {
            errx(1, "%s: a batch that failed wrote an output", worker->way);
        }
    }
}

static void by_batch(struct worker *worker, int fd)
{
    struct mixed_batch batch;

    mix(worker, &batch, MAX_JOBS);
    batch.call.flags = rand_r(&worker->seed) % 2 ? SHA3PL_BATCH_EAGER : 0;
    check(worker, &batch, run(worker, fd, &batch.call));
}

void by_batch_on_device(struct worker *worker)
{
    by_batch(worker, worker->device);
}

void by_batch_on_socket(struct worker *worker)
{
    int fd = worker_open_socket(worker, "xof", cases_any(&worker->seed)->function, "");

    if (fd >= 0) {
        by_batch(worker, fd);
        close(fd);
    }
}

// The last to be submitted is the first to be collected.
void by_tickets(struct worker *worker)
{
    struct mixed_batch batches[TICKETS];
    bool submitted[TICKETS];

    for (size_t i = 0; i < TICKETS; i++) {
        mix(worker, &batches[i], MAX_JOBS);
        submitted[i] = submit(worker, &batches[i].call);
    }
    for (size_t i = TICKETS; i--;) {
        check(worker, &batches[i], submitted[i] && collect(worker, &batches[i].call));
    }
}

void by_file(struct worker *worker)
{
    struct mixed_batch batch;

    mix(worker, &batch, 4);
    for (size_t i = 0; i < batch.call.job_count; i++) {
        batch.jobs[i].flags |= SHA3PL_JOB_FILE;
        batch.jobs[i].fd = cases_file;
        batch.jobs[i].in = batch.hashes[i]->file_offset;
    }
    check(worker, &batch, run(worker, worker->device, &batch.call));
}

static uint8_t *area_of(const struct worker *worker)
{
    return (uint8_t *)(uintptr_t)worker->map.address; // NOLINT(performance-no-int-to-ptr)
}

void area_unmap(struct worker *worker)
{
    if (worker->map.area) {
        munmap(area_of(worker), (size_t)2 * worker->map.half);
    }
    worker->map = (struct sha3pl_map){.size = sizeof(worker->map)};
}

static size_t stride_of(const struct hash *hash)
{
    return (hash->out_len + 15) & ~(size_t)15;
}

// A job for each row that fits. Returns how many.
static size_t fill_area(struct worker *worker, const struct hash **rows, struct sha3pl_job *jobs)
{
    size_t half = worker->map.half;
    size_t count = 0;
    size_t out = 0;

    for (size_t in = 0; count < AREA_JOBS; count++) {
        const struct hash *row = cases_short_row(&worker->seed);

        if (in + ROW_CASES * row->len > half || out + ROW_CASES * stride_of(row) > half) {
            break;
        }
        memcpy(area_of(worker) + in, row->message, ROW_CASES * row->len);
        rows[count] = row;
        jobs[count] = job_for(row, in, out);
        jobs[count].repeat = ROW_CASES - 1;
        in += ROW_CASES * row->len;
        out += ROW_CASES * stride_of(row);
    }
    memset(area_of(worker) + half, 0, out);
    return count;
}

void by_area(struct worker *worker)
{
    const struct hash *rows[AREA_JOBS];
    struct sha3pl_job jobs[AREA_JOBS];

    if (!worker->map.area || rand_r(&worker->seed) % AREA_USES == 0) {
        area_unmap(worker);
        if (!request(worker, worker->device, SHA3PL_IOC_MAP, &worker->map, 0)) {
            return;
        }
    }
    size_t count = fill_area(worker, rows, jobs);
    struct sha3pl_batch call = call_for(jobs, count);

    call.area = worker->map.area;
    if (rand_r(&worker->seed) % 2 ? !run(worker, worker->device, &call)
                                  : !submit(worker, &call) || !collect(worker, &call)) {
        area_unmap(worker);
        return;
    }
    const uint8_t *out = area_of(worker) + worker->map.half;

    for (size_t job = 0; job < count; job++) {
        for (const struct hash *hash = rows[job]; hash < rows[job] + ROW_CASES; hash++) {
            worker_check(worker, hash, out, hash->out_len);
            out += stride_of(hash);
        }
    }
}
