// SPDX-License-Identifier: MIT
// sha3pl-cavp: feeds NIST's CAVP vectors to the accelerator through the kernel.
#include <ctype.h>
#include <err.h>
#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "status.h"

static const char usage[] =
    "Usage: sha3pl-cavp [--checkpoints N] ahash|shash|xof FILE.rsp...\n"
    "Check NIST's SHA-3 and SHAKE vectors on the sha3pl accelerator.\n"
    "\n"
    "  --checkpoints N  stop each Monte Carlo test after N checkpoints of its 100\n";

static route_opener *parse_route(const char *name)
{
    if (strcmp(name, "ahash") == 0) {
        return route_open_ahash;
    }
    if (strcmp(name, "shash") == 0) {
        return route_open_shash;
    }
    if (strcmp(name, "xof") == 0) {
        return route_open_xof;
    }
    errx(STATUS_TROUBLE, "unknown route '%s': use ahash, shash or xof", name);
}

static unsigned long parse_checkpoints(const char *text)
{
    char *end = NULL;
    unsigned long count = strtoul(text, &end, 10);

    if (!isdigit((unsigned char)text[0]) || *end != '\0' || count == 0) {
        errx(STATUS_TROUBLE, "--checkpoints needs a positive number, not '%s'", text);
    }
    return count;
}

static int check_files(route_opener *open_route, char **paths, unsigned long max_checkpoints)
{
    unsigned long passed = 0;
    unsigned long failed = 0;

    for (; *paths; paths++) {
        struct tally tally = check_file(*paths, open_route, max_checkpoints);

        printf("%s: %lu passed, %lu passed as a prefix, %lu failed, %lu inexpressible, "
               "%lu not run\n",
               *paths, tally.passed, tally.prefix_passed, tally.failed, tally.inexpressible,
               tally.not_run);
        if (fflush(stdout) != 0) {
            err(STATUS_TROUBLE, "write error");
        }
        passed += tally.passed + tally.prefix_passed;
        failed += tally.failed;
    }
    if (passed + failed == 0) {
        errx(STATUS_TROUBLE, "this route can express none of these vectors");
    }
    return failed > 0 ? STATUS_WRONG_ANSWER : STATUS_PASSED;
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        {"checkpoints", required_argument, NULL, 'c'},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    unsigned long max_checkpoints = ULONG_MAX;
    int option = 0;

    while ((option = getopt_long(argc, argv, "h", options, NULL)) == 'c') {
        max_checkpoints = parse_checkpoints(optarg);
    }
    if (option == 'h') {
        fputs(usage, stdout);
        return STATUS_PASSED;
    }
    if (option != -1 || argc - optind < 2) {
        fputs(usage, stderr);
        return STATUS_TROUBLE;
    }
    return check_files(parse_route(argv[optind]), argv + optind + 1, max_checkpoints);
}
