// SPDX-License-Identifier: MIT
// Bytes that are the same in every run and cost almost nothing. They are not secret.
#ifndef BENCH_RANDOM_H
#define BENCH_RANDOM_H

#include <stddef.h>
#include <stdint.h>

// Begins another sequence for this thread, which depends on `seed` alone.
void random_restart(uint64_t seed);

void random_fill(uint8_t *bytes, size_t size);

#endif
