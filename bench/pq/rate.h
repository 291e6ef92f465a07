// SPDX-License-Identifier: MIT
// ML-KEM-768 key exchanges as a busy server makes them, with many under way at once.
#ifndef BENCH_RATE_H
#define BENCH_RATE_H

#include "row.h"

// The contender "batched" makes libsha3pl's batch calls. Any other is four threads on liboqs.
struct row rate_measure(const char *contender, size_t keys);

#endif
