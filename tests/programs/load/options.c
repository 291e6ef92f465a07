// SPDX-License-Identifier: MIT
#include "options.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: load [OPTION]...\n"
    "  processes=N     each is another user, and the first is root (1)\n"
    "  threads=N       in each process (8)\n"
    "  requests=N      stop when each thread has made this many\n"
    "  results=N       stop when this many have been checked, and watch memory on the way\n"
    "  milliseconds=N  stop after this long; SIGTERM stops it too\n"
    "  min_len=N       the shortest message but for batches' short ones (8)\n"
    "  doublings=N     the powers of two that lengths spread over (13)\n"
    "  ways=A,B        take only these; by default all, and the plugin's if it is preloaded\n"
    "  fifo            run above a threaded interrupt's priority\n"
    "  signals         take a signal every 100 us\n"
    "  faults          count the errors that a fault may cause, instead of failing";

static const char *value_of(const char *word, const char *name)
{
    size_t len = strlen(name);

    return !strncmp(word, name, len) && word[len] == '=' ? word + len + 1 : NULL;
}

static bool number(const char *word, const char *name, unsigned long *to)
{
    const char *value = value_of(word, name);
    char *end = NULL;

    if (value) {
        *to = strtoul(value, &end, 10);
    }
    return value && end != value && !*end;
}

static bool flag(const char *word, const char *name, bool *to)
{
    bool given = !strcmp(word, name);

    *to |= given;
    return given;
}

struct options options_parse(int argc, char **argv)
{
    struct options options = {.processes = 1, .threads = 8, .min_len = 8, .doublings = 13};

    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];

        if (value_of(word, "ways")) {
            options.ways = value_of(word, "ways");
        } else if (!number(word, "processes", &options.processes) &&
                   !number(word, "threads", &options.threads) &&
                   !number(word, "requests", &options.requests) &&
                   !number(word, "results", &options.results) &&
                   !number(word, "milliseconds", &options.milliseconds) &&
                   !number(word, "min_len", &options.min_len) &&
                   !number(word, "doublings", &options.doublings) &&
                   !flag(word, "fifo", &options.fifo) && !flag(word, "signals", &options.signals) &&
                   !flag(word, "faults", &options.faults)) {
            errx(2, "%s?\n%s", word, usage);
        }
    }
    if (!options.processes || !options.threads ||
        options.threads > MAX_WORKERS / options.processes) {
        errx(2, "there must be from 1 to %d threads in all", MAX_WORKERS);
    }
    return options;
}
