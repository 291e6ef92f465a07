// SPDX-License-Identifier: MIT
// Reads a checksum file, a "list", one entry after another. It hashes nothing and prints nothing.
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
    // Checksum lines outside the PGP-signed text. Those before the wrapper have already been given
    // as entries, since nothing showed yet that the list is signed.
    uint64_t unsigned_lines;

    // For list.c alone.
    struct entry_rules rules;
    bool (*exists)(const char *name);
    unsigned reading;   // the READING_ flags that the lines so far suggest
    size_t prefix_size; // bytes to skip in the current line: a byte-order mark, PGP's "- "
    size_t taken_size;  // the bytes and the lines that the current entry spans
    unsigned taken_lines;
    struct entry *trial; // where a line is parsed, so that a failure leaves `entry` intact
    struct entry entries[2];
    struct lines lines;
};

// Where a line can be read in several ways, `exists` tells which of the names is a file's.
void list_start(struct list *list, int fd, bool zero_only, const struct entry_rules *rules,
                bool (*exists)(const char *name));

enum list_event list_next(struct list *list);

// Call this when no file has the entry's name. If another reading of the line names a file that
// exists, makes that the entry and returns true.
bool list_reread(struct list *list);

// Call this after LIST_MALFORMED. If the line is a digest alone, or a file's name and then a
// digest, gives that as an entry, whose name may be empty. Otherwise gives NULL.
const struct entry *list_misordered_entry(struct list *list);

#endif
