// SPDX-License-Identifier: MIT
#include "counters.h"

#include <sha3pl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEBUGFS "/sys/kernel/debug/sha3pl/"

static int64_t read_number(const char *path)
{
    FILE *file = fopen(path, "re");
    int64_t number = COUNT_UNKNOWN;
    char text[32];

    if (file) {
        if (fgets(text, sizeof(text), file)) {
            number = strtoll(text, NULL, 10);
        }
        fclose(file);
    }
    return number;
}

// Adds up the CPUs' columns of " 14:  12  0  GICv2 121 Level  sha3pl".
static int64_t sum_columns(const char *text)
{
    int64_t sum = 0;

    for (char *end;; text = end) {
        int64_t count = strtoll(text, &end, 10);

        if (end == text || *end != ' ') {
            return sum;
        }
        sum += count;
    }
}

static int64_t read_interrupts(void)
{
    FILE *file = fopen("/proc/interrupts", "re");
    int64_t count = COUNT_UNKNOWN;
    char *line = NULL;
    size_t size = 0;

    if (!file) {
        return count;
    }
    while (getline(&line, &size, file) > 0) {
        const char *colon = strchr(line, ':');

        if (colon && strstr(colon, " sha3pl\n")) {
            count = sum_columns(colon + 1);
        }
    }
    free(line);
    fclose(file);
    return count;
}

struct counters counters_read(void)
{
    return (struct counters){
        .jobs = read_number(DEBUGFS "jobs"),
        .fallbacks = read_number(DEBUGFS "fallbacks"),
        .interrupts = read_interrupts(),
        .hardware = sha3pl_count(SHA3PL_COUNT_HARDWARE),
        .software = sha3pl_count(SHA3PL_COUNT_SOFTWARE),
    };
}
