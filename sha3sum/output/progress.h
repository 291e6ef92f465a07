// SPDX-License-Identifier: MIT
// A line on the terminal that shows how long work is going, and the messages that replace it.
#ifndef SHA3SUM_PROGRESS_H
#define SHA3SUM_PROGRESS_H

#include <stdint.h>

// Until this is called, and unless standard error is a terminal, nothing is drawn.
void progress_enable(void);
// Erases the line, for good.
void progress_disable(void);

// `name` must last as long as there are calls to progress_add. A `size` of 0 is unknown.
void progress_begin(const char *name, uint64_t size);
void progress_add(uint64_t bytes);

// Makes way for a line on standard output, if that may reach the terminal too.
void progress_yield(void);

// As warnx, on a clean line.
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);

#endif
