// SPDX-License-Identifier: MIT
// What <linux/sha3pl.h> and the manual allow, written from their words and not from the driver.
#ifndef FUZZ_RULES_H
#define FUZZ_RULES_H

#include <uapi/linux/sha3pl.h>

#define RULES_MAX_JOBS 256
#define RULES_AREA_JOBS 8
#define RULES_AREA_REPEATS 128
#define RULES_AREA_HALF 16384

// Each function gives the faults that it finds, as these bits. Either may then be reported.
enum { FAULT_INVALID = 1, FAULT_TOO_BIG = 2 };

unsigned faults_of_batch(const struct sha3pl_batch *batch);
unsigned faults_of_jobs(const struct sha3pl_job *jobs, size_t count);
unsigned faults_of_state(const struct sha3pl_job *job, const struct sha3pl_state *state);
unsigned faults_in_area(const struct sha3pl_job *jobs, size_t count);

#endif
