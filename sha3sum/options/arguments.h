// SPDX-License-Identifier: MIT
// The words of the command line, in any spelling that getopt or Perl's Getopt::Long takes.
#ifndef SHA3SUM_ARGUMENTS_H
#define SHA3SUM_ARGUMENTS_H

#include <stdbool.h>

// A flag that has a letter goes by that.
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
    // The last value of each, or NULL.
    const char *algorithm;
    const char *length;
    const char *route;
    char **files;
    int file_count;
};

// Stops at -h or -v. False if standard error says what is wrong. It rewrites `argv`.
bool arguments_read(struct arguments *arguments, int argc, char **argv);

extern const char arguments_help[];

#endif
