// SPDX-License-Identifier: MIT
// Cuts a checksum file into lines, in bounded memory. UTF-16 becomes UTF-8.
#ifndef SHA3SUM_LINES_H
#define SHA3SUM_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Not counting the line's end. The fuzzer sets a limit that it can reach.
#ifndef LINES_MAX_BYTES
#define LINES_MAX_BYTES (1 << 20)
#endif

enum {
    // How far ahead a line may be looked at: enough for a digest and the longest path.
    LINES_MAX_OFFSET = LINES_MAX_BYTES / 8,
    LINES_READ_BYTES = LINES_MAX_BYTES / 16,
};

enum line_end { LINE_END_NEWLINE, LINE_END_ZERO, LINE_END_FILE };

// Good until the next call. The text leaves out the newline, but not a carriage return before it.
struct line {
    const char *text;
    size_t size;
    enum line_end end;
};

enum lines_status { LINES_OK, LINES_END, LINES_TOO_LONG, LINES_ERROR };

enum charset { CHARSET_UNKNOWN, CHARSET_BYTES, CHARSET_UTF16_LE, CHARSET_UTF16_BE };

struct lines {
    int fd;
    bool zero_only; // a newline does not end a line
    bool has_zero;  // one has been read, though perhaps not reached
    bool at_end;
    int error; // read's errno, for LINES_ERROR
    enum charset charset;
    size_t raw_size;
    size_t start;
    size_t end;
    uint8_t raw[LINES_READ_BYTES];
    char text[LINES_MAX_OFFSET + LINES_MAX_BYTES + 2 * LINES_READ_BYTES];
};

void lines_start(struct lines *lines, int fd, bool zero_only);

// Shows the line that starts `offset` bytes on, which is 0 or just past a line that was shown, and
// at most LINES_MAX_OFFSET. The bytes before it stay in front of its text.
enum lines_status lines_peek(struct lines *lines, size_t offset, struct line *line);

// Moves on by whole lines that were shown.
void lines_drop(struct lines *lines, size_t size);

static inline size_t line_size_with_end(const struct line *line)
{
    return line->size + (line->end != LINE_END_FILE);
}

static inline size_t line_size_without_return(const struct line *line)
{
    bool has_return =
        line->end != LINE_END_ZERO && line->size && line->text[line->size - 1] == '\r';

    return line->size - has_return;
}

#endif
