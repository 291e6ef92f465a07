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
#include "facts.h"
#include "inventory.h"
#include "report.h"

#define EXIT_USAGE 2
#define REPORT_FILE "sha3pl-report.txt"

static const char usage[] =
    "Usage: sha3pl-selftest [--report [FILE] | --help | --version]\n"
    "Shows what is loaded, checks NIST's known answers on each route to the accelerator,\n"
    "checks the post-quantum engine if there is one, confirms the interrupt, and prints the\n"
    "speed and the best SHA3PL_THRESHOLD for this board. The status is 1 if a check fails.\n"
    "--report adds the board's model, clocks and timings, and writes everything to FILE too,\n"
    "which is " REPORT_FILE " unless given. It holds no secret, name or serial number.\n";

static void run_checks(void)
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
}

static int write_report(const char *path)
{
    FILE *file = fopen(path, "we");

    if (!file) {
        err(EXIT_FAILURE, "cannot write %s", path);
    }
    report_copy_to(file);
    show_board();
    run_checks();
    show_engine_times();
    int status = report_verdict();

    if (ferror(file) || fclose(file) != 0) {
        errx(EXIT_FAILURE, "cannot write %s", path);
    }
    warnx("the report is in %s", path);
    return status;
}

int main(int argc, char **argv)
{
    int status = EXIT_SUCCESS;

    if (argc <= 1) {
        run_checks();
        status = report_verdict();
    } else if (strcmp(argv[1], "--report") == 0) {
        if (argc > 3) {
            errx(EXIT_USAGE, "--report takes one file; try --help");
        }
        status = write_report(argc == 3 ? argv[2] : REPORT_FILE);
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
