// SPDX-License-Identifier: MIT
#ifndef LOAD_OPTIONS_H
#define LOAD_OPTIONS_H

#include <stdbool.h>

#define MAX_WORKERS 64

struct options {
    unsigned long processes;
    unsigned long threads;
    // Each of these three is 0 for no limit.
    unsigned long requests;
    unsigned long results;
    unsigned long milliseconds;
    unsigned long min_len;
    unsigned long doublings;
    // NULL for all.
    const char *ways;
    bool fifo;
    bool signals;
    bool faults;
};

struct options options_parse(int argc, char **argv);

#endif
