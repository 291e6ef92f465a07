// SPDX-License-Identifier: MIT
#include "row.h"

#include <err.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "marker.h"

#define ROW_FORMAT(text, decimal, hex)                                                             \
    "{\"name\": \"%" text "\", \"region\": \"%" text "\", \"operations\": %" decimal               \
    ", \"bytes\": %" decimal ", \"ns\": %" decimal ", \"checksum\": \"%016" hex                    \
    "\", \"resident_bytes\": %" decimal ", \"longest_ns\": %" decimal "}"

struct row row_named(const char *format, ...)
{
    struct row row = {.operations = 1};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(row.name, sizeof(row.name), format, arguments);
    va_end(arguments);
    memcpy(row.region, row.name, sizeof(row.region));
    return row;
}

void row_start(struct row *row)
{
    row->ns = now_ns();
    marker(row->region);
}

void row_stop(struct row *row)
{
    marker(NULL);
    row->ns = now_ns() - row->ns;
}

void row_add_output(struct row *row, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        row->checksum = row->checksum * 257 + ((const uint8_t *)bytes)[i];
    }
}

bool row_is_selected(const struct row *row, char *const *patterns)
{
    for (char *const *pattern = patterns; *pattern; pattern++) {
        if (fnmatch(*pattern, row->name, FNM_LEADING_DIR) == 0) {
            return true;
        }
    }
    return !*patterns;
}

void row_print(const struct row *row)
{
    printf(ROW_FORMAT("s", PRIu64, PRIx64), row->name, row->region, row->operations, row->bytes,
           row->ns, row->checksum, row->resident_bytes, row->longest_ns);
}

void row_print_line(const struct row *row)
{
    row_print(row);
    printf("\n");
}

bool row_parse(const char *line, struct row *row)
{
    // NOLINTNEXTLINE(cert-err34-c,bugprone-unchecked-string-to-number-conversion): row_print's own
    return sscanf(line, ROW_FORMAT("95[^\"]", SCNu64, SCNx64), row->name, row->region,
                  &row->operations, &row->bytes, &row->ns, &row->checksum, &row->resident_bytes,
                  &row->longest_ns) == 8;
}

void flush_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        err(EXIT_FAILURE, "write error");
    }
}
