// SPDX-License-Identifier: MIT
#include "results.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

enum { MAX_ROWS = 2048 };

static struct row rows[MAX_ROWS];
static size_t count;

void results_add(const struct row *row)
{
    const char *last_slash = strrchr(row->name, '/');
    size_t work_length = last_slash ? (size_t)(last_slash - row->name) + 1 : ROW_NAME_SIZE;

    for (size_t i = 0; i < count; i++) {
        if (strncmp(rows[i].name, row->name, work_length) == 0 &&
            rows[i].checksum != row->checksum) {
            errx(EXIT_FAILURE, "%s and %s give different outputs", rows[i].name, row->name);
        }
    }
    if (count == MAX_ROWS) {
        errx(EXIT_FAILURE, "there are more than %d rows", MAX_ROWS);
    }
    rows[count++] = *row;
}

void results_add_from(const char *const *argv, char *const *patterns)
{
    char *output = command_run(argv, NULL);
    char *rest = NULL;

    for (char *line = strtok_r(output, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        struct row row;

        if (!row_parse(line, &row)) {
            errx(EXIT_FAILURE, "%s printed this in place of a row: %s", argv[0], line);
        }
        if (row_is_selected(&row, patterns)) {
            results_add(&row);
        }
    }
    free(output);
}

const struct row *results_find(const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(rows[i].name, name) == 0) {
            return &rows[i];
        }
    }
    return NULL;
}

bool results_have(char *pattern)
{
    for (size_t i = 0; i < count; i++) {
        if (row_is_selected(&rows[i], (char *[]){pattern, NULL})) {
            return true;
        }
    }
    return false;
}

void results_print(void)
{
    printf("[");
    for (size_t i = 0; i < count; i++) {
        printf("%s\n    ", i > 0 ? "," : "");
        row_print(&rows[i]);
    }
    printf("\n  ]");
}
