// SPDX-License-Identifier: MIT
// Parses one line of a checksum file into an entry: a digest, a file's name, and how to hash it.
#ifndef SHA3SUM_ENTRY_H
#define SHA3SUM_ENTRY_H

#include "hash/algorithm.h"
#include "input/filter.h"
#include "lines.h"

// The shortest SHAKE digest that -c accepts without -l. No known tool writes a shorter one by
// default, and 128 bits do not match by chance.
enum { ENTRY_MIN_SHAKE_BYTES = 16 };

// The options that affect how a line is read.
struct entry_rules {
    const struct algorithm *algorithm; // to try first where there is no tag; may be NULL
    uint64_t min_shake_bytes;
};

// Some lines can be read in several ways, which give different names. A reading is a set of these
// flags, and 0 is the usual one.
enum {
    READING_ONE_SPACE = 1, // a U or ^ after the space starts the name, and is no mode
    READING_RETURN = 2,    // a carriage return at the end belongs to the name
    READING_TRIMMED = 4,   // white space at the end does not
    READING_SLASHES = 8,   // each backslash in the name is a slash, as in a list made on Windows
    READING_ALL = 15,
};

enum entry_form {
    ENTRY_TAGGED,    // SHA3-256 (NAME) = DIGEST
    ENTRY_WITH_MODE, // DIGEST, a space, the mode's character, NAME
    ENTRY_ONE_SPACE, // DIGEST, a space, NAME
    ENTRY_EITHER,    // could be either of the last two; READING_ONE_SPACE decides
};

enum { ENTRY_MAX_ALGORITHMS = 3 };

struct entry {
    enum entry_form form;
    enum mode mode;
    // The algorithms that may have made the digest. There are none if its length is wrong for the
    // line's tag, and then `flaw` is the message for that.
    const struct algorithm *algorithms[ENTRY_MAX_ALGORITHMS];
    size_t algorithm_count;
    const char *flaw;
    size_t digest_size;
    uint8_t digest[LINES_MAX_BYTES];
    char name[LINES_MAX_BYTES];
};

// False if this is not a checksum line for SHA-3 or SHAKE. `entry` is overwritten even then.
bool entry_parse(struct entry *entry, const struct line *line, const struct entry_rules *rules,
                 unsigned reading);

// Parses a line that has its digest last, as in "NAME DIGEST", "NAME: DIGEST" or "DIGEST". The
// entry's name is empty if there is none. An algorithm's name in its place is taken as a tag.
bool entry_parse_digest_last(struct entry *entry, const struct line *line,
                             const struct entry_rules *rules);

#endif
