// SPDX-License-Identifier: MIT
#ifndef BENCH_THREAD_MEMORY_H
#define BENCH_THREAD_MEMORY_H

#include "row.h"

// How much the process grows for one more thread that has used each family of algorithms.
struct row thread_memory_measure(const char *contender);

#endif
