// SPDX-License-Identifier: MIT
#include "usage.h"

#include <dirent.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Adds up the number after each key in `keys`, which ends with NULL.
static void add_up(const char *path, const char *const *keys, long *sums)
{
    FILE *file = fopen(path, "re");
    char line[256];

    while (file && fgets(line, sizeof(line), file)) {
        const char *text = line + strspn(line, " ");

        for (size_t i = 0; keys[i]; i++) {
            if (!strncmp(text, keys[i], strlen(keys[i]))) {
                sums[i] += strtol(text + strlen(keys[i]), NULL, 10);
            }
        }
    }
    if (!file || fclose(file)) {
        err(1, "%s", path);
    }
}

struct memory_usage usage_of_memory(void)
{
    enum { TOTAL, FREE, CACHED, ANONYMOUS, FIELDS };
    const char *const keys[FIELDS + 1] = {"MemTotal:", "MemFree:", "Cached:", "AnonPages:"};
    long kib[FIELDS] = {0};
    // Each CPU keeps some free pages that MemFree leaves out.
    long kept_pages = 0;

    add_up("/proc/meminfo", keys, kib);
    add_up("/proc/zoneinfo", (const char *const[]){"count:", NULL}, &kept_pages);
    long available = kib[FREE] + kib[CACHED] + kept_pages * (sysconf(_SC_PAGESIZE) / 1024);

    return (struct memory_usage){kib[TOTAL] - available - kib[ANONYMOUS], kib[ANONYMOUS]};
}

int usage_of_descriptors(void)
{
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;

    if (!folder) {
        err(1, "/proc/self/fd");
    }
    while (readdir(folder)) {
        count++;
    }
    closedir(folder);
    return count;
}

int usage_of_areas(void)
{
    FILE *maps = fopen("/proc/self/maps", "re");
    char line[512];
    int count = 0;

    while (maps && fgets(line, sizeof(line), maps)) {
        count += strstr(line, "[sha3pl]") != NULL;
    }
    if (!maps || fclose(maps)) {
        err(1, "/proc/self/maps");
    }
    return count;
}
