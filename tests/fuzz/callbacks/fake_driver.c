// SPDX-License-Identifier: MIT
#include "fake_driver.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/sha3pl.h>
#include <sys/mman.h>

#include "sponge/sponge.h"

#define HALF 16384
#define AREA_JOBS 8
// Numbers come round again, long after their areas have gone.
#define AREAS 65536

static struct area {
    uint8_t *bytes;
    size_t pending;
} areas[AREAS];

static unsigned fail_period;
static unsigned calls;

void fake_driver_fail_every(unsigned period)
{
    fail_period = period;
    calls = 0;
}

static void *pointer(uint64_t address)
{
    return (void *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr)
}

static void do_job(const struct sha3pl_job *job, const uint8_t *in, uint8_t *out, bool spoil)
{
    struct sponge sponge = {.rate = job->rate, .pad = job->pad};

    if (job->flags & SHA3PL_JOB_LOAD) {
        memcpy(&sponge, pointer(job->state), sizeof(struct sha3pl_state));
    }
    sponge.lanes[0] ^= spoil;
    sha3pl_sponge_move(&(struct sponge_move){
        .sponge = &sponge,
        .in = in,
        .in_len = job->in_len,
        .out = out,
        .out_len = job->out_len,
        .squeeze = job->flags & SHA3PL_JOB_FINISH || sponge.squeezing,
    });
    if (job->flags & SHA3PL_JOB_SAVE) {
        memcpy(pointer(job->state), &sponge, sizeof(struct sha3pl_state));
    }
}

static void do_job_in_area(const struct sha3pl_job *job, uint8_t *bytes, bool spoil)
{
    size_t stride = (job->out_len + 15) & ~15U;

    assert(job->in + (job->repeat + 1) * job->in_len <= HALF && job->out % 16 == 0 &&
           job->out + (job->repeat + 1) * stride <= HALF);
    for (size_t i = 0; i <= job->repeat; i++) {
        do_job(job, bytes + job->in + i * job->in_len, bytes + HALF + job->out + i * stride, spoil);
    }
}

static int run(const struct sha3pl_batch *batch, bool spoil)
{
    const struct sha3pl_job *jobs = pointer(batch->jobs);

    assert(!batch->area || (!areas[batch->area].pending && batch->job_count <= AREA_JOBS));
    for (const struct sha3pl_job *job = jobs; job < jobs + batch->job_count; job++) {
        if (batch->area) {
            do_job_in_area(job, areas[batch->area].bytes, spoil);
        } else {
            do_job(job, pointer(job->in), pointer(job->out), spoil);
        }
    }
    return (int)batch->job_count;
}

static void map_area(struct sha3pl_map *map)
{
    static uint32_t last;
    void *bytes =
        mmap(NULL, (size_t)2 * HALF, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    assert(bytes != MAP_FAILED);
    last = last % (AREAS - 1) + 1;
    areas[last] = (struct area){.bytes = bytes};
    *map = (struct sha3pl_map){.area = last, .address = (uintptr_t)bytes, .half = HALF};
}

static int submit(struct sha3pl_batch *batch, bool fails)
{
    assert(batch->area);
    if (!fails) {
        areas[batch->area].pending = run(batch, false);
        batch->ticket = batch->area;
    }
    return 0;
}

static int collect(const struct sha3pl_collect *request, bool fails)
{
    struct area *area = &areas[request->ticket];
    int count = (int)area->pending;

    assert(count);
    area->pending = 0;
    if (fails) {
        memset(area->bytes + HALF, 0xee, HALF);
    }
    return count;
}

int __wrap_ioctl(int fd, unsigned long command, void *argument)
{
    (void)fd;
    if (command == SHA3PL_IOC_INFO) {
        *(struct sha3pl_info *)argument =
            (struct sha3pl_info){.magic = SHA3PL_INFO_MAGIC, .opcodes = 1U << SHA3PL_OP_SPONGE};
        return 0;
    }
    bool fails = fail_period && ++calls % fail_period == 0;
    int result = 0;

    if (command == SHA3PL_IOC_RUN) {
        result = run(argument, fails);
    } else if (command == SHA3PL_IOC_SUBMIT) {
        result = submit(argument, fails);
    } else if (command == SHA3PL_IOC_COLLECT) {
        result = collect(argument, fails);
    } else if (!fails) {
        assert(command == SHA3PL_IOC_MAP);
        map_area(argument);
    }
    errno = EIO;
    return fails ? -1 : result;
}

int __wrap_socket(void)
{
    errno = EAFNOSUPPORT;
    return -1;
}

int __wrap_open(const char *path, int flags, mode_t mode)
{
    return openat(AT_FDCWD, strcmp(path, "/dev/sha3pl") ? path : "/dev/null", flags, mode);
}
