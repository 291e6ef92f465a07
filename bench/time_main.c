// SPDX-License-Identifier: MIT
// sha3pl-bench-time COMMAND...: prints the nanoseconds that a command took, and then its output.
#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "command.h"

int main(int argc, char **argv)
{
    if (argc < 2) {
        errx(EXIT_FAILURE, "usage: sha3pl-bench-time COMMAND...");
    }

    struct command_result result = command_run((const char *const *)argv + 1);
    if (!result.installed) {
        errx(EXIT_FAILURE, "%s: not found", argv[1]);
    }
    printf("%" PRIu64 "\n%s", result.ns, result.output);
    free(result.output);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        err(EXIT_FAILURE, "write error");
    }
    return EXIT_SUCCESS;
}
