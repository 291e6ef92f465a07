// SPDX-License-Identifier: MIT
// Reads a whole dm-verity device that uses SHA3-256. Unlike veritysetup, dmsetup can name a driver.
#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "count.h"
#include "results.h"
#include "scratch.h"
#include "suites.h"

#define NAME "sha3pl-bench"
// As long as veritysetup's own.
#define SALT "5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"

enum { SECTOR = 512, BLOCK = 4096, WORD_SIZE = 65 };

static const struct {
    const char *name;
    const char *driver;
} contenders[] = {
    {"ahash", "sha3-256-sha3pl"},
    {"shash", "sha3-256-sha3pl-sync"},
    {"kernel", "sha3-256-generic"},
};

static char loop[WORD_SIZE];
static bool is_attached, is_mapped;

#define RUN(row, ...) command_run((const char *[]){__VA_ARGS__, NULL}, row)

// Takes the first word after `label`, and frees the output.
static void take_word(char word[WORD_SIZE], char *output, const char *label)
{
    const char *found = strstr(output, label);

    if (!found || sscanf(found + strlen(label), "%64s", word) != 1) {
        errx(EXIT_FAILURE, "cannot understand this output: %s", output);
    }
    free(output);
}

static void unmap(void)
{
    if (is_mapped) {
        is_mapped = false;
        free(RUN(NULL, "dmsetup", "remove", "--retry", NAME));
        unlink("/dev/mapper/" NAME);
    }
}

static void detach(void)
{
    unmap();
    if (is_attached) {
        is_attached = false;
        free(RUN(NULL, "losetup", "-d", loop));
    }
}

// The hashes follow the data, in one file.
static void attach_new_image(uint64_t size, char root[WORD_SIZE])
{
    char offset[WORD_SIZE];

    snprintf(offset, sizeof(offset), "%" PRIu64, size);
    scratch_make_file("image", size);
    take_word(root,
              RUN(NULL, "veritysetup", "format", "--hash", "sha3-256", "--salt", SALT,
                  "--no-superblock", "--hash-offset", offset, "image", "image"),
              "Root hash:");
    take_word(loop, RUN(NULL, "losetup", "-f"), "");
    free(RUN(NULL, "losetup", "-r", loop, "image"));
    is_attached = true;
    atexit(detach);
}

// A block that did not match would fail dd, so there is no output to compare.
static void measure(struct row *row, const char *driver, uint64_t size, const char *root)
{
    static const char input[] = "if=/dev/mapper/" NAME;
    char table[512];

    snprintf(table, sizeof(table),
             "0 %" PRIu64 " verity 1 %s %s %d %d %" PRIu64 " %" PRIu64 " %s %s %s", size / SECTOR,
             loop, loop, BLOCK, BLOCK, size / BLOCK, size / BLOCK, driver, root, SALT);
    free(RUN(NULL, "dmsetup", "create", NAME, "--readonly", "--table", table));
    is_mapped = true;
    free(RUN(NULL, "dmsetup", "mknodes", NAME)); // For a system without udev.
    free(RUN(row, "dd", input, "of=/dev/null", "bs=1M", "status=none"));
    unmap();
    row->bytes = size;
    results_add(row);
}

static bool is_installed(const char *program)
{
    const char *const *argv = (const char *[]){program, "--version", NULL};
    char *output = commands_run(&argv, 1, NULL);
    bool found = output;

    free(output);
    return found;
}

static bool is_possible(void)
{
    return access("/dev/mapper/control", W_OK) == 0 && access("/dev/loop-control", W_OK) == 0 &&
           is_installed("veritysetup") && is_installed("dmsetup");
}

void suite_verity(const struct settings *settings)
{
    const uint64_t size = ((uint64_t)settings->file_mib << 20) / 4;
    char root[WORD_SIZE];

    for (size_t i = 0; i < COUNT(contenders); i++) {
        struct row row = row_named("job/verity/%s", contenders[i].name);

        if (!row_is_selected(&row, settings->patterns)) {
            continue;
        }
        if (!is_attached && !is_possible()) {
            warnx("dm-verity is left out: it needs root, loop devices, veritysetup and dmsetup");
            return;
        }
        if (!is_attached) {
            scratch_enter(settings->directory);
            attach_new_image(size, root);
        }
        measure(&row, contenders[i].driver, size, root);
    }
    detach();
    scratch_leave();
}
