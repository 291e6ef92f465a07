// SPDX-License-Identifier: MIT
// Installs the callbacks, and tells the user how that went.
#include "install.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sysexits.h>
#include <unistd.h>

#include "channel/channel.h"
#include "channel/ledger.h"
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

// A hash callback cannot return an error, so the only way to fail is to end the program. That is
// not done by abort, whose core dump would hold the keys, nor by exit, which runs the program's
// handlers in the middle of a call to liboqs.
static void end_program(void)
{
    (void)fprintf(stderr, NAME ": liboqs cannot be told that a hash failed, so the program ends\n");
    _exit(EX_UNAVAILABLE);
}

void sha3pl_oqs_explain(const char *why)
{
    why_idle = why;
}

void sha3pl_oqs_install(const struct oqs_setters *setters)
{
    const bool may_offload = sha3pl_policy() != SHA3PL_OFFLOAD_NEVER;
    const bool is_required = may_offload && sha3pl_hardware_required();

    sha3pl_ledger_name = NAME;
    // Where hardware is required, the callbacks go in even with no route, in order to fail.
    if (sha3pl_route() == SHA3PL_ROUTE_SOFTWARE && !is_required) {
        if (may_offload) {
            sha3pl_pass_over(SHA3PL_WORK_HASHING, -ENODEV);
        }
        sha3pl_route_reason(why_no_route, sizeof(why_no_route));
        why_idle = why_no_route;
        return;
    }
    sha3pl_ledger_on_refused_hash = end_program;
    if (!is_required) {
        sha3pl_channel_on_failure = warn_once;
    }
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
        sha3pl_count(SHA3PL_COUNT_KEM) || sha3pl_count(SHA3PL_COUNT_SIGNATURE)) {
        sha3pl_report(NAME);
    } else {
        (void)fprintf(stderr, NAME ": liboqs never called the plugin (%s)\n", why_idle);
    }
    sha3pl_ledger_report();
}
