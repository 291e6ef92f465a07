// SPDX-License-Identifier: GPL-2.0-or-later
#include "device_lines.h"

#include "blocks.h"

#define LINE_BYTES 64
#define MEMORY_BYTES (1ULL << 32)

/* The host gives this array memory only where it is written. */
static bool is_unread[MEMORY_BYTES / LINE_BYTES];

void device_lines_add(uint64_t physical, size_t length)
{
    if (physical + length > MEMORY_BYTES) {
        fail("follows only the first 4 GiB of memory");
    }
    for (uint64_t line = physical / LINE_BYTES; line * LINE_BYTES < physical + length; line++) {
        is_unread[line] = true;
    }
}

unsigned device_lines_take(uint64_t physical, size_t length)
{
    const uint64_t end = MIN(physical + length, MEMORY_BYTES);
    unsigned count = 0;

    for (uint64_t line = physical / LINE_BYTES; line * LINE_BYTES < end; line++) {
        if (is_unread[line]) {
            is_unread[line] = false;
            count++;
        }
    }
    return count;
}
