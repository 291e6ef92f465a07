// SPDX-License-Identifier: MIT
// What a user is told of the route, the counts and the failures.
#ifndef SHA3PL_REPORT_H
#define SHA3PL_REPORT_H

#include <stddef.h>

// Enough for any text from sha3pl_route_reason.
#define REPORT_REASON_MAX 320

#define REPORT_GONE "the accelerator has been unbound, or has stopped answering"

// Writes, as snprintf does, why neither route worked when each was last tried.
void sha3pl_report_no_route(char *text, size_t size);

// Why a batch with this errno went to software, in words.
const char *sha3pl_report_cause(int error);

// Writes the route and the counts of hashing to standard error, as SHA3PL_VERBOSE=1 asks.
void sha3pl_report(const char *name);

#endif
