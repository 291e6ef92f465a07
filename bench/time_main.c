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

    struct row row = row_named("command");
    char *output = command_run((const char *const *)argv + 1, &row);
    printf("%" PRIu64 "\n%s", row.ns, output);
    free(output);
    flush_output();
    return EXIT_SUCCESS;
}
