// SPDX-License-Identifier: MIT
#ifndef BENCH_COUNT_H
#define BENCH_COUNT_H

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Reads a number from 1 to a million off the command line, or exits and says what `what` needs.
unsigned int parse_count(const char *what, const char *text);

#endif
