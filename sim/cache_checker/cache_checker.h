/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The interface between the accelerator's socket and the plugin that checks cache maintenance. */
#ifndef VBOARD_CACHE_CHECKER_H
#define VBOARD_CACHE_CHECKER_H

#include "profiler.h"

#define VBOARD_CACHE_CHECKER_SYMBOL "vboard_cache_checker"

/* What the plugin may ask of the board. */
struct vboard_checked {
    /* For the access that the CPU has just made. `info` is QEMU's description of it. */
    struct vboard_location (*locate)(uint64_t address, uint32_t info);
    /* For the cache instruction that it is about to run. Not RAM, if that will fault. */
    struct vboard_location (*locate_operand)(uint64_t address, bool is_store);
    void (*fail)(const char *reason);
};

struct vboard_cache_checker {
    /* Before the first instruction. */
    void (*attach)(struct vboard_checked board);
    void (*device_read)(uint64_t physical, const uint8_t *data, size_t length);
    void (*device_wrote)(uint64_t physical, const uint8_t *data, size_t length);
    void (*command_ended)(void);
};

#endif
