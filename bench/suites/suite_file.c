// SPDX-License-Identifier: MIT
// Digests of files, by whole commands.
#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "allocate.h"
#include "command.h"
#include "count.h"
#include "results.h"
#include "scratch.h"
#include "suites.h"

enum { MIB = 1 << 20, DIGEST_DIGITS = 64, MAX_ARGUMENTS = 8, FILE_NAME_SIZE = 24 };

struct contender {
    const char *name;
    const char *title;
    bool accelerated;
    bool takes_many_files;
    // The files' names are added. Each line of the output must start with a digest.
    const char *arguments[MAX_ARGUMENTS];
};

static const struct contender contenders[] = {
    {"kcapi", "sha3sum --route kcapi", true, true, {"sha3sum", "--route", "kcapi", "-a", "256"}},
    {"sha3sum", "sha3sum", true, true, {"sha3sum", "-a", "256"}},
    {"openssl", "OpenSSL", false, true, {"openssl", "dgst", "-sha3-256", "-r"}},
    {"busybox", "BusyBox", false, true, {"busybox", "sha3sum", "-a", "256"}},
    {"kernel",
     "the kernel's generic driver",
     false,
     false,
     {"kcapi-dgst", "-c", "sha3-256-generic", "--hex", "-i"}},
};

static const struct contender dgst_provider = {
    "provider", NULL, true, true, {"openssl", "dgst", "-sha3-256", "-r"}};
static const struct contender dgst_alone = {
    "openssl", NULL, false, true, {"openssl", "dgst", "-sha3-256", "-r"}};
static const struct contender dgst_sha256 = {
    "openssl", NULL, false, true, {"openssl", "dgst", "-sha256", "-r"}};

struct work {
    const char *name;
    uint64_t file_size;
    size_t files; // for each command
    size_t commands;
    bool has_peers;
};

static char large_digest[DIGEST_DIGITS + 1];

// Makes the files too. The names lie behind the pointers, so that one free() does for both.
static const char **command_line(const struct contender *contender, const struct work *work,
                                 size_t command)
{
    size_t slots = MAX_ARGUMENTS + work->files + 1;
    const char **argv = (const char **)allocate(slots * (sizeof(*argv) + FILE_NAME_SIZE));
    char *name = (char *)(argv + slots);
    size_t count = 0;

    for (; count < MAX_ARGUMENTS && contender->arguments[count]; count++) {
        argv[count] = contender->arguments[count];
    }
    for (size_t i = 0; i < work->files; i++, name += FILE_NAME_SIZE) {
        snprintf(name, FILE_NAME_SIZE, "%s%zu", work->name, (command * work->files) + i);
        scratch_make_file(name, work->file_size);
        argv[count++] = name;
    }
    // sha3sum waits out the clock tick in which a file was written. These rows are for older files.
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    return argv;
}

// As commands_run().
static char *run(const struct contender *contender, const struct work *work, struct row *row)
{
    const char **argvs[MAX_COMMANDS];

    for (size_t i = 0; i < work->commands; i++) {
        argvs[i] = command_line(contender, work, i);
    }
    char *output = commands_run((const char *const *const *)argvs, work->commands, row);
    for (size_t i = 0; i < work->commands; i++) {
        free((void *)argvs[i]);
    }
    return output;
}

static void add_digests(struct row *row, const char *line, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (strspn(line, "0123456789abcdef") != DIGEST_DIGITS) {
            errx(EXIT_FAILURE, "%s printed %zu digests of %zu", row->name, i, count);
        }
        row_add_output(row, line, DIGEST_DIGITS);
        line += strcspn(line, "\n");
        line += strspn(line, "\n");
    }
}

static void measure(const struct contender *contender, const struct work *work, struct row *row)
{
    static const struct work warm_up = {"empty", 0, 1, 1, true};
    char *output = run(contender, &warm_up, NULL);

    if (output) {
        free(output);
        output = run(contender, work, row);
    }
    if (!output && contender->accelerated && contender != &dgst_provider) {
        errx(EXIT_FAILURE, "%s is not installed", contender->arguments[0]);
    }
    if (!output) {
        warnx("%s is not installed, and is left out", contender->arguments[0]);
        return;
    }
    row->bytes = work->file_size * work->files * work->commands;
    add_digests(row, output, work->files * work->commands);
    results_add(row);
    if (strncmp(row->name, "file/large/", strlen("file/large/")) == 0) {
        memcpy(large_digest, output, DIGEST_DIGITS);
    }
    free(output);
}

static void measure_dgst(const char *suite, const struct work *work,
                         const struct contender *contender, const struct settings *settings)
{
    struct row row = row_named("%s/%s/%s", suite, work->name, contender->name);

    if (row_is_selected(&row, settings->patterns)) {
        setenv("OPENSSL_CONF", contender->accelerated ? PROVIDER_CONFIGURATION : NO_CONFIGURATION,
               1);
        measure(contender, work, &row);
        setenv("OPENSSL_CONF", NO_CONFIGURATION, 1);
    }
}

void suite_file(const struct settings *settings)
{
    const uint64_t large = (uint64_t)settings->file_mib * MIB;
    const struct work works[] = {
        {"large", large, 1, 1, true},
        {"tenth", large / 10, 1, 1, false},
        {"two", large / 2, 1, 2, false},
        {"many", 4096, 1000, 1, true},
    };
    const struct work dgst_works[] = {
        {"empty", 0, 1, 1, true},
        {"kib", 1024, 1, 1, true},
        {"mib", MIB, 1, 1, true},
        {"quarter", large / 4, 1, 1, true},
    };

    scratch_enter(settings->directory);
    for (const struct work *work = works; work < works + COUNT(works); work++) {
        for (size_t i = 0; i < COUNT(contenders); i++) {
            const struct contender *contender = &contenders[i];
            struct row row = row_named("file/%s/%s", work->name, contender->name);

            if (row_is_selected(&row, settings->patterns) &&
                (contender->accelerated || work->has_peers) &&
                (contender->takes_many_files || work->files == 1)) {
                measure(contender, work, &row);
            }
        }
    }
    for (const struct work *work = dgst_works; work < dgst_works + COUNT(dgst_works); work++) {
        measure_dgst("dgst", work, &dgst_provider, settings);
        measure_dgst("dgst", work, &dgst_alone, settings);
    }
    measure_dgst("sha256", &works[0], &dgst_sha256, settings);
    scratch_leave();
}

void print_file_summary(void)
{
    bool started = false;

    for (size_t i = 0; i < COUNT(contenders); i++) {
        const struct row wanted = row_named("file/large/%s", contenders[i].name);
        const struct row *row = results_find(wanted.name);

        if (!row) {
            continue;
        }
        if (!started) {
            printf(",\n  \"file\": {\"bytes\": %" PRIu64 ", \"runs\": [", row->bytes);
        }
        printf("%s\n    {\"name\": \"%s\", \"accelerated\": %s, \"ns\": %" PRIu64 "}",
               started ? "," : "", contenders[i].title,
               contenders[i].accelerated ? "true" : "false", row->ns);
        started = true;
    }
    if (started) {
        printf("\n  ], \"digest\": \"%s\"}", large_digest);
    }
}
