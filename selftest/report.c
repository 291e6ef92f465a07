// SPDX-License-Identifier: MIT
#include "report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned counts[FAILED + 1];

void report(enum outcome outcome, const char *subject, const char *format, ...)
{
    static const char *const words[] = {[PASSED] = "ok", [SKIPPED] = "skip", [FAILED] = "FAIL"};
    va_list arguments;

    counts[outcome]++;
    printf("%-4s  %-12s  ", words[outcome], subject);
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    // If the next check hangs the CPU, this line must already be out.
    fflush(stdout);
}

int report_verdict(void)
{
    printf("%s: %u ok, %u skipped, %u failed\n", counts[FAILED] ? "FAILED" : "PASSED",
           counts[PASSED], counts[SKIPPED], counts[FAILED]);
    return counts[FAILED] ? EXIT_FAILURE : EXIT_SUCCESS;
}
