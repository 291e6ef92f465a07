// SPDX-License-Identifier: MIT
// The command line.
#ifndef SHA3SUM_OPTIONS_H
#define SHA3SUM_OPTIONS_H

#include <stdint.h>

#include "algorithm.h"
#include "route.h"

struct options {
    const struct algorithm *algorithm;
    uint64_t output_bytes;
    enum route route;
    char *const *files; // never empty; "-" is standard input
    int file_count;
};

enum action {
    ACTION_HASH,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_REFUSE, // the command line is wrong, and standard error says how
};

enum action options_parse(struct options *options, int argc, char **argv);

extern const char options_help[];

#endif
