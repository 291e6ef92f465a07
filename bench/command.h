// SPDX-License-Identifier: MIT
// Times other programs, from just before they start until they have exited.
#ifndef BENCH_COMMAND_H
#define BENCH_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct command_result {
    bool installed; // if not, nothing ran
    uint64_t ns;
    char *output; // its standard output, which the caller frees
};

// Looks for argv[0] in PATH. Exits if the program runs and fails.
struct command_result command_run(const char *const *argv);

#endif
