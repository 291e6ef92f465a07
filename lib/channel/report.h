// SPDX-License-Identifier: MIT
// What a user is told of the route, the counts and the failures.
#ifndef SHA3PL_REPORT_H
#define SHA3PL_REPORT_H

// Enough for any text from sha3pl_route_reason.
#define REPORT_REASON_MAX 320

// Why a batch with this errno went to software, in words.
const char *sha3pl_report_cause(int error);

// Writes the route and the counts to standard error, as SHA3PL_VERBOSE=1 asks.
void sha3pl_report(const char *name);

#endif
