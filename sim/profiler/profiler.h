/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The interface between QEMU's devices, which have the clock, and the plugin that counts. */
#ifndef VBOARD_PROFILER_H
#define VBOARD_PROFILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define VBOARD_PROFILER_SYMBOL "vboard_profiler"

/* Totals since boot. */
struct vboard_reading {
    uint64_t board_ns;
    uint64_t asleep_ns;
    uint64_t register_ns;
    uint64_t permutations;
    uint64_t interrupts;
    uint64_t pq_jobs;
    uint64_t pq_busy_cycles;
};

/* Where a load went. */
struct vboard_location {
    uint64_t physical;
    bool is_ram;
    bool is_cached;
};

/* What the plugin may ask of the board. */
struct vboard_observed {
    void *context;
    /* Only between blocks of code, as QEMU's clock is not exact inside one. */
    struct vboard_reading (*read)(void *context);
    /* At any time. */
    uint64_t (*asleep_ns)(void *context);
    /* For the load that the CPU has just made. `info` is QEMU's description of it. */
    struct vboard_location (*locate)(uint64_t address, uint32_t info);
};

/* What the board tells the plugin. The last two are ignored outside `start` and `stop`. */
struct vboard_profiler {
    /* Forgets what ran before. */
    void (*start)(struct vboard_observed board);
    void (*stop)(void);
    void (*device_wrote)(uint64_t physical, size_t length);
    /* At each register access, which may start a job, and when the accelerator falls idle. */
    void (*device_is_busy)(bool is_busy);
};

#endif
