// SPDX-License-Identifier: MIT
// A checksum file, as one entry after another. It hashes nothing and prints nothing.
#ifndef SHA3SUM_LIST_H
#define SHA3SUM_LIST_H

#include "entry.h"
#include "wrapper.h"

enum list_event {
    LIST_ENTRY,
    LIST_MALFORMED,
    // After these, the list is over.
    LIST_END,
    LIST_TOO_LONG,
    LIST_ERROR,
};

struct list {
    // For the caller to read.
    const struct entry *entry;
    uint64_t line_number;
    uint64_t entry_count;
    enum wrapper_part part;
    // Checksum lines that a wrapper's signature does not cover. Those before it were entries.
    uint64_t unsigned_lines;

    struct entry_rules rules;
    bool (*exists)(const char *name);
    unsigned reading;   // what the lines so far suggest
    size_t prefix_size; // of the current line: a byte-order mark, a dash-escape
    size_t taken_size;
    unsigned taken_lines;
    struct entry *trial;
    struct entry entries[2];
    struct lines lines;
};

// Where a line can be read in several ways, `exists` tells which of the names is a file's.
void list_start(struct list *list, int fd, bool zero_only, const struct entry_rules *rules,
                bool (*exists)(const char *name));

enum list_event list_next(struct list *list);

// For an entry that names no file: true if another reading does, and is now the entry.
bool list_reread(struct list *list);

#endif
