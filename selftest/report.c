// SPDX-License-Identifier: MIT
#include "report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#define LINE_MAX_BYTES 1024

static unsigned counts[FACT + 1];
static FILE *copy;

void report_copy_to(FILE *file)
{
    copy = file;
}

// If the next check hangs the CPU, this line must already be out.
static void put_line(const char *line)
{
    puts(line);
    fflush(stdout);
    if (copy) {
        fprintf(copy, "%s\n", line);
        fflush(copy);
        fdatasync(fileno(copy));
    }
}

void report(enum outcome outcome, const char *subject, const char *format, ...)
{
    static const char *const words[] = {
        [PASSED] = "ok", [SKIPPED] = "skip", [FAILED] = "FAIL", [FACT] = "info"};
    char line[LINE_MAX_BYTES];
    int used = snprintf(line, sizeof(line), "%-4s  %-12s  ", words[outcome], subject);
    va_list arguments;

    counts[outcome]++;
    va_start(arguments, format);
    vsnprintf(line + used, sizeof(line) - used, format, arguments);
    va_end(arguments);
    put_line(line);
}

int report_verdict(void)
{
    char line[LINE_MAX_BYTES];

    snprintf(line, sizeof(line), "%s: %u ok, %u skipped, %u failed",
             counts[FAILED] ? "FAILED" : "PASSED", counts[PASSED], counts[SKIPPED], counts[FAILED]);
    put_line(line);
    return counts[FAILED] ? EXIT_FAILURE : EXIT_SUCCESS;
}
