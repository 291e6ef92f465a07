/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The least helpful cache that Arm allows: it writes nothing back until it is told to, or until
 * that does harm, and it may hold an old copy of any line. It keeps no data, only each line's
 * state.
 */
#ifndef CACHE_CHECKER_LINES_H
#define CACHE_CHECKER_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LINE_BYTES = 64 };

/* Bytes of one line. */
struct span {
    uint64_t physical;
    unsigned length;
};

/* Each of these returns NULL, or a sentence that names the fault. `pc` is the instruction's. */
const char *lines_cpu_read(struct span span, uint64_t pc);
const char *lines_cpu_wrote(struct span span, uint64_t pc);
const char *lines_device_read(struct span span, const uint8_t *data);
const char *lines_device_wrote(struct span span, const uint8_t *data);

/* The page is then taken for a coherent buffer, until a write through the cache. */
void lines_cpu_wrote_uncached(uint64_t physical);

void lines_clean(uint64_t physical);
void lines_invalidate(uint64_t physical);

/* While this is zero, no read by the CPU can be a fault. */
extern uint64_t lines_stale_count;

/*
 * Writes what DRAM still holds of the device's input and output, where the CPU has since written
 * other bytes to its cache alone. Each such line is given whole, with zeros for its other bytes.
 */
void lines_write_left_in_dram(FILE *output);

#endif
