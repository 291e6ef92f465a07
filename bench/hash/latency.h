// SPDX-License-Identifier: MIT
#ifndef BENCH_LATENCY_H
#define BENCH_LATENCY_H

#include "row.h"

// Times short hashes on the accelerator, while other threads keep it full of long ones.
void latency_measure(struct row *row);

#endif
