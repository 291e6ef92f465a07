// SPDX-License-Identifier: MIT
// The output: a line for each check, and a verdict.
#ifndef SELFTEST_REPORT_H
#define SELFTEST_REPORT_H

#include <stdio.h>

// A fact is not a check, and is not counted.
enum outcome { PASSED, SKIPPED, FAILED, FACT };

// From now on every line goes to this file too.
void report_copy_to(FILE *file);

__attribute__((format(printf, 3, 4))) void report(enum outcome outcome, const char *subject,
                                                  const char *format, ...);

// Prints the last line, and gives the exit status.
int report_verdict(void);

#endif
