// SPDX-License-Identifier: MIT
// What a program takes of the board, as /proc has it.
#ifndef PROGRAMS_USAGE_H
#define PROGRAMS_USAGE_H

// In KiB, over the whole board.
struct memory_usage {
    long kernel;
    long processes;
};

struct memory_usage usage_of_memory(void);

// Of this process.
int usage_of_descriptors(void);
int usage_of_areas(void);

#endif
