// SPDX-License-Identifier: MIT
#include <err.h>
#include <sha3pl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "checks/engine.h"
#include "checks/routes.h"
#include "checks/signatures.h"
#include "checks/speed.h"
#include "checks/threshold.h"
#include "inventory.h"
#include "report.h"

#define EXIT_USAGE 2

static const char usage[] =
    "Usage: sha3pl-selftest [--help | --version]\n"
    "Shows what is loaded, checks NIST's known answers on each route to the accelerator,\n"
    "checks the post-quantum engine if there is one, confirms the interrupt, and prints the\n"
    "speed and the best SHA3PL_THRESHOLD for this board. The status is 1 if a check fails.\n";

static int run_checks(void)
{
    // Whatever the environment says. The checks see a fallback for themselves.
    sha3pl_set_offload(SHA3PL_OFFLOAD_ALWAYS);
    sha3pl_require_hardware(0);
    if (check_inventory()) {
        check_routes();
        check_engine();
        check_signatures();
        if (check_interrupts_and_speed()) {
            check_threshold();
        }
    }
    return report_verdict();
}

int main(int argc, char **argv)
{
    int status = EXIT_SUCCESS;

    if (argc <= 1) {
        status = run_checks();
    } else if (strcmp(argv[1], "--help") == 0) {
        fputs(usage, stdout);
    } else if (strcmp(argv[1], "--version") == 0) {
        puts("sha3pl-selftest " SELFTEST_VERSION);
    } else {
        errx(EXIT_USAGE, "unknown argument '%s'; try --help", argv[1]);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        errx(EXIT_FAILURE, "cannot write the output");
    }
    return status;
}
