// SPDX-License-Identifier: MIT
// Runs other programs, and times them from just before they start until they have exited.
#ifndef BENCH_COMMAND_H
#define BENCH_COMMAND_H

#include <stddef.h>

#include "row.h"

enum { MAX_COMMANDS = 2 };

// Starts the commands together, from PATH, and gives their standard outputs end to end, for the
// caller to free; or NULL if one is not installed. Exits if one runs and fails. `row`, unless it is
// NULL, gets the time and the largest resident size.
char *commands_run(const char *const *const *argvs, size_t count, struct row *row);

// The same for one command, which must be installed.
char *command_run(const char *const *argv, struct row *row);

#endif
