// SPDX-License-Identifier: MIT
#ifndef SHA3PL_REPORT_H
#define SHA3PL_REPORT_H

#define REPORT_REASON_MAX 160

// Writes the route and the counts to standard error, as SHA3PL_VERBOSE=1 asks.
void sha3pl_report(const char *name);

#endif
