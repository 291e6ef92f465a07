// SPDX-License-Identifier: MIT
// The progress line on the terminal. Messages are printed here too, as they must erase it first.
#ifndef SHA3SUM_PROGRESS_H
#define SHA3SUM_PROGRESS_H

#include <stdint.h>

// Turns the line on, if standard error is a terminal.
void progress_enable(void);
// Erases the line, and draws no more.
void progress_disable(void);

// `name` must last as long as there are calls to progress_add. A `size` of 0 is unknown.
void progress_begin(const char *name, uint64_t size);
void progress_add(uint64_t bytes);

// Call before printing to standard output. Erases the line if that may be the same terminal.
void progress_yield(void);

// As warnx, but erases the progress line first.
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);

#endif
