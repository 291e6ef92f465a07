// SPDX-License-Identifier: MIT
// The lines that SHA3PL_VERBOSE=1 prints at exit. The plugin leaves this file out, and prints
// its own.
#include "ledger.h"
#include "policy.h"
#include "report.h"

__attribute__((destructor)) static void report_if_verbose(void)
{
    if (sha3pl_policy_verbose()) {
        sha3pl_report(sha3pl_ledger_name);
        sha3pl_ledger_report();
    }
}
