// SPDX-License-Identifier: MIT
#include "report.h"

#include <inttypes.h>
#include <stdio.h>

#include "channel.h"
#include "policy.h"

void sha3pl_report(const char *name)
{
    char reason[REPORT_REASON_MAX] = "no work was worth a trip";
    enum sha3pl_route route = SHA3PL_ROUTE_SOFTWARE;

    // Asking for the route would go and look for one.
    if (sha3pl_channel_probed() || sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        route = sha3pl_route();
        sha3pl_route_reason(reason, sizeof(reason));
    }
    (void)fprintf(stderr,
                  "%s: route %s (%s): %" PRIu64 " permutations in hardware, %" PRIu64
                  " in software, in %" PRIu64 " trips\n",
                  name, sha3pl_route_name(route), reason, sha3pl_count(SHA3PL_COUNT_HARDWARE),
                  sha3pl_count(SHA3PL_COUNT_SOFTWARE), sha3pl_count(SHA3PL_COUNT_TRIPS));
}
