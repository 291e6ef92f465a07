// SPDX-License-Identifier: MIT
// Marked regions whose use of memory, and of the accelerator, can be counted by eye.
#include <err.h>
#include <fcntl.h>
#include <linux/sha3pl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/ioctl.h>

#include "../../../bench/common/marker.h"

#define OUTPUT_BYTES 640

static int device;
static struct sha3pl_map map = {.size = sizeof(map)};

static void call(unsigned long request, void *argument)
{
    if (ioctl(device, request, argument) < 0) {
        err(EXIT_FAILURE, "ioctl %#lx", request);
    }
}

// 480 permutations, which take the accelerator over 30 microseconds, while the CPU runs a loop of
// two instructions `turns` times.
static void hash_and_work(const char *label, uint64_t turns)
{
    struct sha3pl_job job = {.opcode = SHA3PL_OP_SPONGE,
                             .rate = 8,
                             .pad = 0x1f,
                             .flags = SHA3PL_JOB_FINISH,
                             .in_len = 3200,
                             .out_len = OUTPUT_BYTES};
    struct sha3pl_batch batch = {.size = sizeof(batch),
                                 .job_size = sizeof(job),
                                 .job_count = 1,
                                 .jobs = (uintptr_t)&job,
                                 .area = map.area};

    marker(label);
    call(SHA3PL_IOC_SUBMIT, &batch);
    __asm__ volatile("1: subs %0, %0, #1; b.ne 1b" : "+r"(turns) : : "cc");
    struct sha3pl_collect collect = {.size = sizeof(collect), .ticket = batch.ticket};
    call(SHA3PL_IOC_COLLECT, &collect);
    marker(NULL);
}

static void read_output(const char *label)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const volatile uint8_t *output = (const uint8_t *)(uintptr_t)(map.address + map.half);

    marker(label);
    for (int i = 0; i < OUTPUT_BYTES; i++) {
        (void)output[i]; // NOLINT(clang-analyzer-core.NullDereference): the driver set `map`
    }
    marker(NULL);
}

static void maintain_cache(void)
{
    static _Alignas(64) uint8_t line[64];

    line[0] = 1;
    marker("cache");
    for (int i = 0; i < 100; i++) {
        __asm__ volatile("dc cvac, %0; dc civac, %0; dc zva, %0; ic ivau, %0" : : "r"(line));
    }
    marker(NULL);
}

int main(void)
{
    device = open("/dev/sha3pl", O_RDWR | O_CLOEXEC);
    call(SHA3PL_IOC_MAP, &map);
    hash_and_work(NULL, 1);
    read_output(NULL);

    hash_and_work("no work", 1);
    read_output("first read");
    read_output("second read");
    hash_and_work("some work", 5000);
    hash_and_work("much work", 15000);
    maintain_cache();
    return 0;
}
