// SPDX-License-Identifier: MIT
#include "lines.h"

#include <string.h>

#include "input/descriptor.h"

enum {
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_MASK = 0xfc00,
    REPLACEMENT_CHARACTER = 0xfffd,
};

void lines_start(struct lines *lines, int fd, bool zero_only)
{
    // The buffers are left untouched, and so cost no memory until a line needs them.
    memset(lines, 0, offsetof(struct lines, raw));
    lines->fd = fd;
    lines->zero_only = zero_only;
    lines->text[0] = '\0';
}

// Recognizes UTF-16 by its byte-order mark, or else by the zero byte in a first ASCII character.
static enum charset charset_of(const uint8_t *raw, size_t size)
{
    if (size < 2) {
        return CHARSET_BYTES;
    }
    if ((raw[0] == 0xff && raw[1] == 0xfe) || (raw[0] && !raw[1])) {
        return CHARSET_UTF16_LE;
    }
    if ((raw[0] == 0xfe && raw[1] == 0xff) || (!raw[0] && raw[1])) {
        return CHARSET_UTF16_BE;
    }
    return CHARSET_BYTES;
}

static uint32_t utf16_unit(const struct lines *lines, size_t at)
{
    bool big_endian = lines->charset == CHARSET_UTF16_BE;

    return lines->raw[at + big_endian] | (uint32_t)lines->raw[at + !big_endian] << 8;
}

static void append_utf8(struct lines *lines, uint32_t code)
{
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

    lines->text[lines->end++] = (char)(leads[following] | code >> 6 * following);
    while (following-- > 0) {
        lines->text[lines->end++] = (char)(0x80 | (code >> 6 * following & 0x3f));
    }
}

// Converts `raw` to UTF-8 at the end of `text`, and gives the number of raw bytes used. iconv is
// not used because it needs gconv modules, which small images leave out.
static size_t append_utf16(struct lines *lines)
{
    size_t at = 0;

    for (; at + 2 <= lines->raw_size; at += 2) {
        uint32_t code = utf16_unit(lines, at);

        if ((code & SURROGATE_MASK) == HIGH_SURROGATE) {
            if (at + 4 > lines->raw_size) {
                break;
            }
            uint32_t low = utf16_unit(lines, at + 2);

            if ((low & SURROGATE_MASK) == LOW_SURROGATE) {
                code = 0x10000 + ((code - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
                at += 2;
            }
        }
        append_utf8(lines, code);
    }
    if (lines->at_end && at < lines->raw_size) {
        append_utf8(lines, REPLACEMENT_CHARACTER);
        return lines->raw_size;
    }
    return at;
}

// Adds more to `text`. It reads only once, so that a line from a terminal or a pipe is checked as
// soon as it comes.
static void fill(struct lines *lines)
{
    ssize_t count = descriptor_read(lines->fd, lines->raw + lines->raw_size,
                                    sizeof(lines->raw) - lines->raw_size);

    if (count < 0) {
        lines->error = (int)-count;
        return;
    }
    lines->at_end = count == 0;
    lines->raw_size += (size_t)count;
    if (lines->charset == CHARSET_UNKNOWN) {
        if (lines->raw_size < 2 && !lines->at_end) {
            return;
        }
        lines->charset = charset_of(lines->raw, lines->raw_size);
    }
    size_t kept = lines->end - lines->start;
    size_t used = lines->raw_size;

    if (lines->start) {
        memmove(lines->text, lines->text + lines->start, kept);
    }
    lines->start = 0;
    lines->end = kept;
    if (lines->charset == CHARSET_BYTES) {
        memcpy(lines->text + kept, lines->raw, used);
        lines->end += used;
    } else {
        used = append_utf16(lines);
    }
    lines->raw_size -= used;
    memmove(lines->raw, lines->raw + used, lines->raw_size);
    lines->text[lines->end] = '\0';
    lines->has_zero |= strlen(lines->text + kept) < lines->end - kept;
}

enum lines_status lines_peek(struct lines *lines, size_t offset, struct line *line)
{
    // A zero byte ends a line, except at the line's start. A run of zeros there is damage to the
    // file, so it is kept as part of the line, which is then reported as improperly formatted.
    bool in_front = offset == 0;

    for (size_t size = 0;; fill(lines)) {
        const char *text = lines->text + lines->start + offset;
        size_t available = lines->end - lines->start - offset;

        while (in_front && size < available && text[size] == '\0') {
            size++;
        }
        in_front &= size == available;
        size = (size_t)(strchrnul(text + size, lines->zero_only ? '\0' : '\n') - text);
        *line = (struct line){text, size, LINE_END_FILE};
        if (size < available) {
            line->end = text[size] ? LINE_END_NEWLINE : LINE_END_ZERO;
        }
        if (line_size_without_return(line) > LINES_MAX_BYTES) {
            return LINES_TOO_LONG;
        }
        if (size < available || lines->at_end) {
            return available ? LINES_OK : LINES_END;
        }
        if (lines->error) {
            return LINES_ERROR;
        }
    }
}

void lines_drop(struct lines *lines, size_t size)
{
    lines->start += size;
}
