// SPDX-License-Identifier: MIT
// Times a KEM or a signature scheme. This is plain liboqs code, which knows of no accelerator.
#ifndef BENCH_PQ_H
#define BENCH_PQ_H

#include "steps.h"

// Call it first. It makes liboqs's random numbers the same in every run.
void pq_start(void);

// Takes `keys` fresh keys through the first `steps` steps, and fills a row for each step. Exits if
// liboqs lacks the algorithm, or if a step fails.
void pq_measure(const char *algorithm, const char *contender, size_t keys, size_t steps,
                struct row rows[STEPS]);

#endif
