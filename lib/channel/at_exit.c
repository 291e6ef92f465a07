// SPDX-License-Identifier: MIT
// Part of libsha3pl.so alone: the plugin makes its own report.
#include "policy.h"
#include "report.h"

__attribute__((destructor)) static void report_if_verbose(void)
{
    if (sha3pl_policy_verbose()) {
        sha3pl_report("sha3pl");
    }
}
