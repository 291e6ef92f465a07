// SPDX-License-Identifier: MIT
// Splits the command line into flags, values and files; options.c says what they mean. It takes
// any spelling that getopt or Perl's Getopt::Long does.
#ifndef SHA3SUM_ARGUMENTS_H
#define SHA3SUM_ARGUMENTS_H

#include <stdbool.h>

// The flags that have only a long form. The others are identified by their letter.
enum flag {
    FLAG_BASE64 = 128,
    FLAG_IGNORE_MISSING,
    FLAG_NO_PROGRESS,
    FLAG_REQUIRE_HARDWARE,
    FLAG_ROUTE,
    FLAG_STRICT,
    FLAG_TAG,
    FLAG_UNTAGGED,
    FLAG_VERBOSE,
    FLAG_COUNT,
};

struct arguments {
    // Where each flag was last given, counting from 1; 0 if it was not.
    int given[FLAG_COUNT];
    // The last value given to -a, -l and --route, or NULL.
    const char *algorithm;
    const char *length;
    const char *route;
    char **files;
    int file_count;
};

// Stops at -h or -v. On a bad option, prints a message and returns false. It rewrites `argv`.
bool arguments_read(struct arguments *arguments, int argc, char **argv);

extern const char arguments_help[];

#endif
