// SPDX-License-Identifier: MIT
// One measurement, named SUITE/WORK/CONTENDER. It travels between programs as a line of JSON.
#ifndef BENCH_ROW_H
#define BENCH_ROW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { ROW_NAME_SIZE = 96 };

struct row {
    char name[ROW_NAME_SIZE];
    char region[ROW_NAME_SIZE]; // the marker's label
    uint64_t operations;
    uint64_t bytes;    // hashed or squeezed by one operation
    uint64_t ns;       // for all the operations
    uint64_t checksum; // of the outputs, which every contender for the same work must share
    // These are 0 where they are not measured.
    uint64_t resident_bytes;
    uint64_t longest_ns;
};

// A row of one operation.
struct row row_named(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Time what happens between them, and mark it as the row's region.
void row_start(struct row *row);
void row_stop(struct row *row);

void row_add_output(struct row *row, const void *bytes, size_t size);

// Whether a name, or a leading part that ends at a slash, fits one of the shell patterns. They end
// with NULL, and none at all selects everything.
bool row_is_selected(const struct row *row, char *const *patterns);

// The first has no newline.
void row_print(const struct row *row);
void row_print_line(const struct row *row);
bool row_parse(const char *line, struct row *row);

// Exits if anything that was printed has been lost.
void flush_output(void);

#endif
