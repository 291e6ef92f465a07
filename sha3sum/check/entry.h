// SPDX-License-Identifier: MIT
// What one checksum line says.
#ifndef SHA3SUM_ENTRY_H
#define SHA3SUM_ENTRY_H

#include "hash/algorithm.h"
#include "input/filter.h"
#include "lines.h"

// What the command line adds.
struct entry_rules {
    const struct algorithm *algorithm; // to try first where there is no tag; may be NULL
    uint64_t min_shake_bytes;
};

// Flags for the less usual ways to read a line without a tag.
enum {
    READING_ONE_SPACE = 1, // a U or ^ after the space starts the name, and is no mode
    READING_RETURN = 2,    // a carriage return at the end belongs to the name
    READING_TRIMMED = 4,   // white space at the end does not
    READING_ALL = 7,
};

enum entry_form {
    ENTRY_TAGGED,
    ENTRY_WITH_MODE,
    ENTRY_ONE_SPACE,
    ENTRY_EITHER, // of those two, by READING_ONE_SPACE
};

enum { ENTRY_MAX_ALGORITHMS = 3 };

struct entry {
    enum entry_form form;
    enum mode mode;
    // Those that may have made the digest. None if its length is wrong for its tag.
    const struct algorithm *algorithms[ENTRY_MAX_ALGORITHMS];
    size_t algorithm_count;
    const char *flaw; // why there are none
    size_t digest_size;
    uint8_t digest[LINES_MAX_BYTES];
    char name[LINES_MAX_BYTES];
};

// False, with `entry` spoilt, if this is not a checksum line for SHA-3 or SHAKE.
bool entry_parse(struct entry *entry, const struct line *line, const struct entry_rules *rules,
                 unsigned reading);

#endif
