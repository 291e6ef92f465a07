/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The blocks of code that QEMU has translated, and how often each has run. */
#ifndef PROFILER_BLOCKS_H
#define PROFILER_BLOCKS_H

#include <qemu-plugin.h>
#include <stdio.h>

/*
 * A user address means nothing outside its process, so user code goes by the contents of its page
 * and its offset there. Kernel code goes by its address, and has 0 for a page.
 */
struct code {
    uint64_t page;
    uint64_t address;
    uint32_t instructions;
    uint16_t is_system_call;
    uint16_t cache_operations;
};

/* Since the last mark. */
struct counts {
    uint64_t runs;
    uint64_t device_lines;
    uint64_t uncached_loads;
};

struct block {
    struct code code;
    struct counts counts;
    bool is_described;
};

/* How often a block ran between two cuts. */
struct block_runs {
    uint64_t index;
    uint64_t runs;
};

_Noreturn void fail(const char *reason);

void blocks_init(FILE *file);

/* Has QEMU count the runs of `translation`, together with any earlier one of the same code. */
struct block *blocks_count(struct qemu_plugin_tb *translation, const struct code *code);

/* Ends a stretch of time, and gives its `struct block_runs`. They are good until the next cut. */
const GArray *blocks_cut(void);

/* Both of these clear the counts. Cut first. */
void blocks_write_counts(void);
void blocks_forget_counts(void);

#endif
