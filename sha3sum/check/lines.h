// SPDX-License-Identifier: MIT
// Cuts a checksum file into lines, in bounded memory. UTF-16 becomes UTF-8.
#ifndef SHA3SUM_LINES_H
#define SHA3SUM_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The longest line, without its line end. The fuzzer lowers this, so that its inputs can reach it.
#ifndef LINES_MAX_BYTES
#define LINES_MAX_BYTES (1 << 20)
#endif

enum {
    // How far ahead a line may be looked at: enough for a digest and the longest path.
    LINES_MAX_OFFSET = LINES_MAX_BYTES / 8,
    LINES_READ_BYTES = LINES_MAX_BYTES / 16,
};

enum line_end { LINE_END_NEWLINE, LINE_END_ZERO, LINE_END_FILE };

// Points into the reader's buffer, and is valid until the next call. The text leaves out the
// newline, but not a carriage return before it.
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
    bool has_zero;  // a zero byte has been read, perhaps in a line that is still to come
    bool at_end;
    int error; // read's errno, for LINES_ERROR
    enum charset charset;
    size_t raw_size; // bytes in `raw` that have been read but not yet converted
    size_t start;    // where the current line starts in `text`
    size_t end;      // where the converted bytes end in `text`
    uint8_t raw[LINES_READ_BYTES];
    char text[LINES_MAX_OFFSET + LINES_MAX_BYTES + 2 * LINES_READ_BYTES];
};

void lines_start(struct lines *lines, int fd, bool zero_only);

// Gives a line without moving past it. `offset` is 0 for the current line. To look further ahead,
// it is the size of the lines already seen, at most LINES_MAX_OFFSET. Those lines stay in memory
// just before this one's text, so the caller can treat them all as one.
enum lines_status lines_peek(struct lines *lines, size_t offset, struct line *line);

// Moves past `size` bytes, which are whole lines that lines_peek has given.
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
