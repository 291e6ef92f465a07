/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The interface between QEMU's devices, which have the clock, and the plugin that counts. */
#ifndef VBOARD_PROFILER_H
#define VBOARD_PROFILER_H

#include <stdint.h>

#define VBOARD_PROFILER_SYMBOL "vboard_profiler"

/* Totals since boot. */
struct vboard_reading {
    uint64_t board_ns;
    uint64_t asleep_ns;
    uint64_t register_ns;
    uint64_t permutations;
    uint64_t interrupts;
};

struct vboard_profiler {
    /* Forgets what ran before. From now on `read` is called at each marker, and by `stop`. */
    void (*start)(struct vboard_reading (*read)(void *context), void *context);
    void (*stop)(void);
};

#endif
