// SPDX-License-Identifier: MIT
#include "checks/speed.h"

#include <inttypes.h>
#include <sha3pl.h>
#include <stdbool.h>
#include <string.h>

#include "clock.h"
#include "counters.h"
#include "report.h"

#define MESSAGE_MIB 1
#define DIGEST_BYTES 32
// The first run pays for the driver's allocations.
#define HARDWARE_RUNS 2

static uint32_t message[(MESSAGE_MIB << 20) / sizeof(uint32_t)];

// Returns the speed in MB/s.
static double hash_message(enum sha3pl_offload offload, uint8_t digest[DIGEST_BYTES])
{
    sha3pl_set_offload(offload);
    double start = seconds_now();

    sha3pl_hash(SHA3PL_SHA3_256, message, sizeof(message), digest, DIGEST_BYTES);
    return sizeof(message) / (seconds_now() - start) / 1e6;
}

static void check_interrupts(int64_t before, int64_t after)
{
    if (before == COUNT_UNKNOWN) {
        report(FAILED, "interrupt", "/proc/interrupts cannot be read, or does not list sha3pl");
    } else if (after - before < HARDWARE_RUNS) {
        report(FAILED, "interrupt", "%" PRId64 " came for %d long hashes, which each need one",
               after - before, HARDWARE_RUNS);
    } else {
        report(PASSED, "interrupt", "%" PRId64 " came for %d long hashes", after - before,
               HARDWARE_RUNS);
    }
}

bool check_interrupts_and_speed(void)
{
    uint8_t expected[DIGEST_BYTES];
    double hardware_speed = 0;
    bool right = true;

    // No two words are alike, so that DMA from the wrong page shows.
    for (size_t i = 0; i < sizeof(message) / sizeof(*message); i++) {
        message[i] = i;
    }
    double software_speed = hash_message(SHA3PL_OFFLOAD_NEVER, expected);
    const struct counters before = counters_read();

    for (int run = 0; run < HARDWARE_RUNS; run++) {
        uint8_t digest[DIGEST_BYTES] = {0};

        hardware_speed = hash_message(SHA3PL_OFFLOAD_ALWAYS, digest);
        right = right && memcmp(digest, expected, sizeof(digest)) == 0;
    }
    const struct counters after = counters_read();

    if (after.software != before.software) {
        report(FAILED, "speed", "the library fell back to software for a long message");
        return false;
    }
    check_interrupts(before.interrupts, after.interrupts);
    if (right) {
        report(PASSED, "speed", "SHA3-256 of %d MiB: %.0f MB/s in hardware, %.0f MB/s in software",
               MESSAGE_MIB, hardware_speed, software_speed);
    } else {
        report(FAILED, "speed",
               "hardware and software differ on a long message: "
               "check the AXI port's width, and `dma-coherent` in the device tree");
    }
    return right;
}
