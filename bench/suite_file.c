// SPDX-License-Identifier: MIT
// SHA3-256 of one large file, by whole commands.
#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "random.h"
#include "suites.h"

enum { MIB = 1 << 20, DIGEST_DIGITS = 64, MAX_ARGUMENTS = 8 };

struct contender {
    const char *name;
    bool accelerated;
    // The file's name is added. The output must start with the digest.
    const char *arguments[MAX_ARGUMENTS];
};

static const struct contender contenders[] = {
    {"sha3sum --route kcapi", true, {"sha3sum", "--route", "kcapi", "-a", "256"}},
    {"sha3sum", true, {"sha3sum", "-a", "256"}},
    {"OpenSSL", false, {"openssl", "dgst", "-sha3-256", "-r"}},
    {"BusyBox", false, {"busybox", "sha3sum", "-a", "256"}},
    {"the kernel's generic driver", false, {"kcapi-dgst", "-c", "sha3-256-generic", "--hex", "-i"}},
};

static char path[PATH_MAX];

static void remove_file(void)
{
    unlink(path);
}

static FILE *create_file(const char *directory)
{
    snprintf(path, sizeof(path), "%s/sha3pl-bench-XXXXXX", directory);
    int fd = mkostemp(path, O_CLOEXEC);
    if (fd < 0) {
        err(EXIT_FAILURE, "cannot make a file in %s", directory);
    }
    atexit(remove_file);

    FILE *file = fdopen(fd, "w");
    if (!file) {
        err(EXIT_FAILURE, "%s", path);
    }
    return file;
}

static void fill_and_close(FILE *file, unsigned int mib)
{
    static uint8_t block[MIB];

    for (unsigned int i = 0; i < mib; i++) {
        random_fill(block, sizeof(block));
        if (fwrite(block, sizeof(block), 1, file) != 1) {
            err(EXIT_FAILURE, "%s", path);
        }
    }
    if (fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}

static struct command_result run_contender(const struct contender *contender)
{
    const char *argv[MAX_ARGUMENTS + 2] = {NULL};
    size_t count = 0;

    for (; count < MAX_ARGUMENTS && contender->arguments[count]; count++) {
        argv[count] = contender->arguments[count];
    }
    argv[count] = path;

    struct command_result result = command_run(argv);
    if (!result.installed && contender->accelerated) {
        errx(EXIT_FAILURE, "%s is not installed", argv[0]);
    }
    return result;
}

// The first digest is kept in `agreed`, and the others must match it.
static void check_digest(const struct contender *contender, const char *output, char *agreed)
{
    if (strspn(output, "0123456789abcdef") != DIGEST_DIGITS) {
        errx(EXIT_FAILURE, "%s printed no SHA3-256 digest", contender->name);
    }
    if (agreed[0] == '\0') {
        memcpy(agreed, output, DIGEST_DIGITS);
    }
    if (memcmp(agreed, output, DIGEST_DIGITS) != 0) {
        errx(EXIT_FAILURE, "%s and %s give different digests", contenders[0].name, contender->name);
    }
}

void suite_file(const struct settings *settings)
{
    const size_t count = sizeof(contenders) / sizeof(contenders[0]);
    char digest[DIGEST_DIGITS + 1] = "";
    FILE *file = create_file(settings->directory);

    // An untimed run on the empty file brings each program into memory.
    for (size_t i = 0; i < count; i++) {
        free(run_contender(&contenders[i]).output);
    }
    fill_and_close(file, settings->file_mib);

    printf("{\"bytes\": %" PRIu64 ", \"runs\": [", (uint64_t)settings->file_mib * MIB);
    for (size_t i = 0; i < count; i++) {
        const struct contender *contender = &contenders[i];
        struct command_result result = run_contender(contender);

        if (!result.installed) {
            warnx("%s is not installed, and is left out", contender->arguments[0]);
            continue;
        }
        check_digest(contender, result.output, digest);
        free(result.output);
        printf("%s\n    {\"name\": \"%s\", \"accelerated\": %s, \"ns\": %" PRIu64 "}",
               i > 0 ? "," : "", contender->name, contender->accelerated ? "true" : "false",
               result.ns);
    }
    printf("\n  ], \"digest\": \"%s\"}", digest);
}
