// SPDX-License-Identifier: MIT
#ifndef BENCH_LATENCY_H
#define BENCH_LATENCY_H

#include "row.h"

// Times short hashes on the accelerator, while other threads keep it full of long ones.
void latency_measure(struct row *row);

// Calls `probe` a hundred times, at a real-time priority, and gives the row the longest that it
// took.
void latency_probe(struct row *row, void (*probe)(void *), void *argument);

#endif
