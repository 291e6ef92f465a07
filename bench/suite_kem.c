// SPDX-License-Identifier: MIT
// ML-KEM-768, by one liboqs program run with and without the plugin.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "suites.h"

static const char algorithm[] = "ML-KEM-768";

// Gives the program's JSON object, which the caller frees.
static char *run_with(const char *variable, const char *value, unsigned int keys)
{
    char count[16];
    char *assignment = NULL;

    snprintf(count, sizeof(count), "%u", keys);
    if (asprintf(&assignment, "%s=%s", variable, value) < 0) {
        err(EXIT_FAILURE, "%s", variable);
    }

    const char *argv[] = {"env", assignment, "sha3pl-bench-kem", algorithm, count, NULL};
    struct command_result result = command_run(argv);
    if (!result.installed) {
        errx(EXIT_FAILURE, "env is not installed");
    }
    free(assignment);
    result.output[strcspn(result.output, "\n")] = '\0';
    return result.output;
}

static const char *checksum_of(const char *object)
{
    const char *checksum = strstr(object, "\"checksum\"");

    if (!checksum) {
        errx(EXIT_FAILURE, "sha3pl-bench-kem printed no checksum");
    }
    return checksum;
}

void suite_kem(const struct settings *settings)
{
    // The loader would pass over a missing directory in silence, and load our liboqs instead.
    if (access(settings->stock_liboqs, X_OK) != 0) {
        err(EXIT_FAILURE, "--stock-liboqs %s", settings->stock_liboqs);
    }

    char *plugin = run_with("LD_PRELOAD", "libsha3pl-oqs.so", settings->keys);
    char *stock = run_with("LD_LIBRARY_PATH", settings->stock_liboqs, settings->keys);
    if (strcmp(checksum_of(plugin), checksum_of(stock)) != 0) {
        errx(EXIT_FAILURE, "the plugin and stock liboqs give different shared secrets");
    }
    printf("{\"algorithm\": \"%s\", \"keys\": %u,\n    \"plugin\": %s,\n    \"stock\": %s}",
           algorithm, settings->keys, plugin, stock);
    free(plugin);
    free(stock);
}
