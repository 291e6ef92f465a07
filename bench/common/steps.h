// SPDX-License-Identifier: MIT
// The steps of a post-quantum algorithm. Each needs what the one before it made.
#ifndef BENCH_STEPS_H
#define BENCH_STEPS_H

#include "row.h"

enum { STEPS = 3 };

extern const char *const kem_steps[STEPS];
extern const char *const signature_steps[STEPS];

// A KEM's mean times and the checksum of its shared secrets, as a JSON object.
void print_exchange(const struct row rows[STEPS]);

#endif
