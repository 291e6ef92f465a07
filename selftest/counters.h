// SPDX-License-Identifier: MIT
// The counts that show who did a hash. The kernel's cover every process.
#ifndef SELFTEST_COUNTERS_H
#define SELFTEST_COUNTERS_H

#include <stdint.h>

#define COUNT_UNKNOWN (-1)

struct counters {
    int64_t jobs;       // the driver's, from debugfs, which is root's; or COUNT_UNKNOWN
    int64_t fallbacks;  // likewise
    int64_t interrupts; // from /proc/interrupts, or COUNT_UNKNOWN
    uint64_t hardware;  // the library's permutations
    uint64_t software;
};

struct counters counters_read(void);

#endif
