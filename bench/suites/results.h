// SPDX-License-Identifier: MIT
// The rows that sha3pl-bench has gathered.
#ifndef BENCH_RESULTS_H
#define BENCH_RESULTS_H

#include "row.h"

// Exits if an earlier contender for the same work gave other outputs.
void results_add(const struct row *row);

// Runs a program that prints a row a line, and adds those that the patterns select.
void results_add_from(const char *const *argv, char *const *patterns);

// NULL if there is no such row.
const struct row *results_find(const char *name);

bool results_have(char *pattern);

// As a JSON array.
void results_print(void);

#endif
