// SPDX-License-Identifier: MIT
// sha3pl-status: shows whether the accelerator is there, within this user's reach, and at work.
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "print.h"

#define EXIT_TROUBLE 2
#define LONGEST_INTERVAL 3600

static const char usage[] =
    "Usage: sha3pl-status [--json] [--interval SECONDS]\n"
    "Show the sha3pl accelerator, this user's route to it, and what it is doing.\n"
    "\n"
    "  --json              print one JSON object, for monitoring\n"
    "  --interval SECONDS  measure the rates and the load for this long, 0 to 3600 (1)\n"
    "\n"
    "The exit status is 0 if this user's work would reach the accelerator, and 1 if not.\n";

static double parse_interval(const char *text)
{
    char *end = NULL;
    double seconds = strtod(text, &end);

    if (end == text || *end || !(seconds >= 0 && seconds <= LONGEST_INTERVAL)) {
        errx(EXIT_TROUBLE, "--interval takes 0 to %d seconds, such as 0.5, and not '%s'",
             LONGEST_INTERVAL, text);
    }
    return seconds;
}

static int finish(int status)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        err(EXIT_TROUBLE, "write error");
    }
    return status;
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        {"json", no_argument, NULL, 'j'},
        {"interval", required_argument, NULL, 'i'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {NULL, 0, NULL, 0},
    };
    void (*print)(const struct status *) = print_text;
    struct status status;
    double seconds = 1;

    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'j') {
            print = print_json;
        } else if (option == 'i') {
            seconds = parse_interval(optarg);
        } else if (option == 'h' || option == 'v') {
            printf("%s", option == 'h' ? usage : "sha3pl-status " STATUS_VERSION "\n");
            return finish(EXIT_SUCCESS);
        } else {
            errx(EXIT_TROUBLE, "--help lists the options");
        }
    }
    if (optind < argc) {
        errx(EXIT_TROUBLE, "'%s' is no option; --help lists them", argv[optind]);
    }
    status_read(&status, seconds);
    print(&status);
    return finish(status.route == SHA3PL_ROUTE_SOFTWARE ? EXIT_FAILURE : EXIT_SUCCESS);
}
