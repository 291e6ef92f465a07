// SPDX-License-Identifier: MIT
// What sysfs and libsha3pl say of the accelerator.
#ifndef STATUS_STATUS_H
#define STATUS_STATUS_H

#include <limits.h>
#include <sha3pl.h>
#include <stdbool.h>

enum statistic {
    HASH_JOBS,
    KEM_JOBS,
    SIGNATURE_JOBS,
    BYTES,
    BUSY_US,
    INTERRUPTS,
    FALLBACKS,
    ERRORS,
    RESETS,
    STATISTICS
};

extern const char *const statistic_names[STATISTICS];

struct status {
    bool has_driver;
    // Empty if none is bound. Then the next five are empty too.
    char device[NAME_MAX + 1];
    char version[16];
    uint64_t clock_hz;
    bool in_service;
    // Bit n stands for the driver's scheme n.
    uint32_t schemes;
    uint32_t built_schemes;
    enum sha3pl_route route;
    char reason[400];
    // Since the module was loaded, and a second's worth in the interval.
    uint64_t totals[STATISTICS];
    double rates[STATISTICS];
};

// Takes that many seconds, to measure the rates. If it is 0, so are they.
void status_read(struct status *status, double seconds);

#endif
