// SPDX-License-Identifier: MIT
#ifndef SELFTEST_CHECKS_ENGINE_H
#define SELFTEST_CHECKS_ENGINE_H

#include <stddef.h>

// Checks a known answer for each KEM of the post-quantum engine, if the bitstream has one.
void check_engine(void);

// Judges the status of a scheme's calls, and the SHA3-256 of their results. NULL if both are right.
const char *engine_fault(int status, const void *results, size_t len, const char *hex_answer);

#endif
