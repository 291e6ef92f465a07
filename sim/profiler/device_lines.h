/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The 64-byte lines of memory that the accelerator has written, and the CPU has not read since. */
#ifndef PROFILER_DEVICE_LINES_H
#define PROFILER_DEVICE_LINES_H

#include <stddef.h>
#include <stdint.h>

void device_lines_add(uint64_t physical, size_t length);

/* Removes those in the range, and says how many there were. */
unsigned device_lines_take(uint64_t physical, size_t length);

#endif
