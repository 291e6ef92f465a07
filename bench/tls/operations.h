// SPDX-License-Identifier: MIT
// Single operations through EVP. Each function prints the rows pkey/ALGORITHM/STEP/CONTENDER.
#ifndef BENCH_OPERATIONS_H
#define BENCH_OPERATIONS_H

#include <stddef.h>

// Each encapsulation and decapsulation first imports its key from bytes, as a TLS server does.
void measure_kem(const char *algorithm, const char *contender, size_t count);

// One key signs many messages. Signing is deterministic, so all contenders make the same attempts.
void measure_signatures(const char *algorithm, const char *contender, size_t count);

#endif
