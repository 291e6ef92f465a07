// SPDX-License-Identifier: MIT
// What the command line asks for.
#ifndef SHA3SUM_OPTIONS_H
#define SHA3SUM_OPTIONS_H

#include "check/check.h"
#include "hash/route.h"
#include "output/output.h"

struct options {
    struct format format;       // for ACTION_HASH
    struct check_options check; // for ACTION_CHECK
    struct route_request route;
    bool progress;
    char *const *files; // never empty; "-" is standard input
    int file_count;
};

enum action {
    ACTION_HASH,
    ACTION_CHECK,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_REFUSE, // the command line is wrong, and standard error says how
};

enum action options_parse(struct options *options, int argc, char **argv);

#endif
