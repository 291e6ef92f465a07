// SPDX-License-Identifier: MIT
#include "scratch.h"

#include <dirent.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "random.h"

static char folder[PATH_MAX];
static int previous_folder = -1;

void scratch_enter(const char *directory)
{
    snprintf(folder, sizeof(folder), "%s/sha3pl-bench-XXXXXX", directory);
    int previous = open(".", O_PATH | O_CLOEXEC);

    if (previous < 0 || !mkdtemp(folder) || chdir(folder) != 0) {
        err(EXIT_FAILURE, "cannot make a file in %s", directory);
    }
    previous_folder = previous;
    atexit(scratch_leave);
}

void scratch_leave(void)
{
    DIR *files = previous_folder < 0 ? NULL : opendir(".");

    if (!files) {
        return;
    }
    for (const struct dirent *file = readdir(files); file; file = readdir(files)) {
        unlink(file->d_name);
    }
    closedir(files);
    if (fchdir(previous_folder) != 0 || rmdir(folder) != 0) {
        warn("cannot remove %s", folder);
    }
    close(previous_folder);
    previous_folder = -1;
}

static uint64_t seed_of(const char *name)
{
    uint64_t seed = 0;

    for (; *name; name++) {
        seed = seed * 257 + (unsigned char)*name;
    }
    return seed;
}

void scratch_make_file(const char *name, uint64_t size)
{
    // Small, because a child's peak resident size starts from its parent's.
    static uint8_t block[1 << 16];
    FILE *file = fopen(name, "wxe");

    if (!file && errno == EEXIST) {
        return;
    }
    random_restart(seed_of(name));
    while (file && size > 0) {
        size_t piece = size < sizeof(block) ? (size_t)size : sizeof(block);

        random_fill(block, piece);
        if (fwrite(block, piece, 1, file) != 1) {
            break;
        }
        size -= piece;
    }
    if (!file || size > 0 || fclose(file) != 0) {
        err(EXIT_FAILURE, "%s/%s", folder, name);
    }
}
