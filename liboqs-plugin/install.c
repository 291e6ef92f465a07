// SPDX-License-Identifier: MIT
// Installs the callbacks, and tells the user how that went.
#include "install.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "channel/channel.h"
#include "channel/policy.h"
#include "channel/report.h"

#define NAME "sha3pl-oqs"

// Written only while the dynamic loader runs constructors, one at a time.
static const char *why_idle = "no shared liboqs was loaded; a static one needs libsha3pl-oqs.a";
static char why_no_route[REPORT_REASON_MAX];

// Once for a refusal and once for a failure, so that the first does not hide the second.
static void warn_once(int error)
{
    static atomic_flag warned[] = {ATOMIC_FLAG_INIT, ATOMIC_FLAG_INIT};
    bool is_refusal = error == EDQUOT || error == ENOMEM;

    if (!atomic_flag_test_and_set(&warned[is_refusal])) {
        (void)fprintf(stderr, NAME ": %s (%s); software does %s\n", sha3pl_report_cause(error),
                      strerror(error), is_refusal ? "that work" : "what it cannot");
    }
}

void sha3pl_oqs_explain(const char *why)
{
    why_idle = why;
}

void sha3pl_oqs_install(const struct oqs_setters *setters)
{
    if (sha3pl_route() == SHA3PL_ROUTE_SOFTWARE) {
        sha3pl_route_reason(why_no_route, sizeof(why_no_route));
        why_idle = why_no_route;
        return;
    }
    sha3pl_channel_on_failure = warn_once;
    setters->one_lane(&sha3pl_oqs_callbacks);
    setters->four_lanes(&sha3pl_oqs_x4_callbacks);
    why_idle = "the callbacks were installed, but no hash went through them";
}

__attribute__((destructor)) static void report_if_verbose(void)
{
    if (!sha3pl_policy_verbose()) {
        return;
    }
    if (sha3pl_count(SHA3PL_COUNT_HARDWARE) || sha3pl_count(SHA3PL_COUNT_SOFTWARE) ||
        sha3pl_count(SHA3PL_COUNT_KEM)) {
        sha3pl_report(NAME);
    } else {
        (void)fprintf(stderr, NAME ": liboqs never called the plugin (%s)\n", why_idle);
    }
}
