// SPDX-License-Identifier: MIT
#include "list.h"

#include <ctype.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MAX_LINES_IN_A_NAME = 16 };

void list_start(struct list *list, int fd, bool zero_only, const struct entry_rules *rules,
                bool (*exists)(const char *name))
{
    memset(list, 0, offsetof(struct list, entries));
    list->entry = &list->entries[0];
    list->trial = &list->entries[1];
    list->rules = *rules;
    list->exists = exists;
    list->taken_lines = 1;
    lines_start(&list->lines, fd, zero_only);
}

static bool starts_with(const struct line *line, const char *text)
{
    return line->size >= strlen(text) && memcmp(line->text, text, strlen(text)) == 0;
}

static void skip(struct line *line, size_t size)
{
    line->text += size;
    line->size -= size;
}

// The size of a byte-order mark at the line's start. Any line may have one, if lists were joined
// with cat.
static size_t mark_size(const struct line *line)
{
    return starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
}

static bool is_blank_or_comment(const struct line *line)
{
    size_t at = 0;

    while (at < line->size && isspace((unsigned char)line->text[at])) {
        at++;
    }
    return at == line->size || line->text[at] == '#';
}

static bool try_line(struct list *list, const struct line *line, unsigned reading)
{
    return entry_parse(list->trial, line, &list->rules, reading);
}

static void adopt_trial(struct list *list)
{
    list->entry = list->trial;
    list->trial = &list->entries[list->trial == list->entries];
}

// Whether the line means something by itself: as a checksum line, or as a part of a PGP wrapper.
static bool stands_alone(struct list *list, struct line line)
{
    enum wrapper_part part = list->part;

    skip(&line, mark_size(&line));
    if (wrapper_advance(&part, &line)) {
        return true;
    }
    skip(&line, wrapper_escape_size(part, &line));
    return try_line(list, &line, 0);
}

// OpenSSL, BusyBox, rhash and -z do not escape a newline in a name, so one entry can span several
// lines. This tries adding the following lines to the current one, for as long as they mean nothing
// by themselves. A tagged entry shows where it ends, by its ") = DIGEST". An untagged one does not,
// so it is joined only if a file has the joined name.
static bool join_lines(struct list *list, bool has_entry)
{
    struct line line;
    size_t offset = 0;
    bool joined = false;

    for (unsigned count = 1; count <= MAX_LINES_IN_A_NAME && offset <= LINES_MAX_OFFSET; count++) {
        if (lines_peek(&list->lines, offset, &line) != LINES_OK ||
            (count > 1 && stands_alone(list, line))) {
            break;
        }
        struct line whole = {line.text - offset, offset + line.size, line.end};

        offset += line_size_with_end(&line);
        skip(&whole, list->prefix_size);
        if (count > 1 && try_line(list, &whole, list->reading) &&
            ((list->trial->form == ENTRY_TAGGED && !has_entry) ||
             list->exists(list->trial->name))) {
            adopt_trial(list);
            list->taken_size = offset;
            list->taken_lines = count;
            joined = has_entry = true;
        }
        if (line.end != LINE_END_NEWLINE) {
            break;
        }
    }
    return joined;
}

static enum list_event read_entry(struct list *list, const struct line *line)
{
    bool has_entry = try_line(list, line, list->reading);

    if (has_entry) {
        adopt_trial(list);
    }
    if (!has_entry || list->lines.has_zero) {
        has_entry |= join_lines(list, has_entry);
    }
    if (!has_entry) {
        return LIST_MALFORMED;
    }
    if (list->entry->form == ENTRY_WITH_MODE || list->entry->form == ENTRY_ONE_SPACE) {
        list->reading = list->entry->form == ENTRY_ONE_SPACE ? READING_ONE_SPACE : 0;
    }
    list->entry_count++;
    return LIST_ENTRY;
}

enum list_event list_next(struct list *list)
{
    for (;;) {
        struct line line;

        lines_drop(&list->lines, list->taken_size);
        list->line_number += list->taken_lines;
        switch (lines_peek(&list->lines, 0, &line)) {
        case LINES_OK:
            break;
        case LINES_END:
            return LIST_END;
        case LINES_TOO_LONG:
            return LIST_TOO_LONG;
        case LINES_ERROR:
            return LIST_ERROR;
        }
        const char *start = line.text;
        enum wrapper_part part = list->part;

        list->taken_size = line_size_with_end(&line);
        list->taken_lines = 1;
        skip(&line, mark_size(&line));
        if (wrapper_advance(&list->part, &line)) {
            list->unsigned_lines += part == WRAPPER_NONE ? list->entry_count : 0;
            continue;
        }
        skip(&line, wrapper_escape_size(part, &line));
        list->prefix_size = (size_t)(line.text - start);
        if (is_blank_or_comment(&line)) {
            continue;
        }
        if (part == WRAPPER_NONE || part == WRAPPER_SIGNED_TEXT) {
            return read_entry(list, &line);
        }
        if (try_line(list, &line, 0)) {
            list->unsigned_lines++;
        } else if (part == WRAPPER_AFTER) {
            return LIST_MALFORMED;
        }
    }
}

static bool current_line(struct list *list, struct line *line)
{
    if (list->taken_lines > 1 || lines_peek(&list->lines, 0, line) != LINES_OK) {
        return false;
    }
    skip(line, list->prefix_size);
    return true;
}

bool list_reread(struct list *list)
{
    struct line line;

    if (!current_line(list, &line)) {
        return false;
    }
    // The readings nearest to the list's own come first, and those with slashes last.
    for (unsigned difference = 0; difference <= READING_ALL; difference++) {
        if (try_line(list, &line, list->reading ^ difference) &&
            strcmp(list->trial->name, list->entry->name) != 0 && list->exists(list->trial->name)) {
            adopt_trial(list);
            return true;
        }
    }
    return list->entry->form != ENTRY_TAGGED && join_lines(list, true);
}

const struct entry *list_misordered_entry(struct list *list)
{
    struct line line;

    if (list->part == WRAPPER_AFTER || !current_line(list, &line) ||
        !entry_parse_digest_last(list->trial, &line, &list->rules)) {
        return NULL;
    }
    const char *name = list->trial->name;

    // Prose may end in a digest too, and so does another hash's line, "SHA256 (NAME) = DIGEST".
    return !strpbrk(name, " \t(") || list->exists(name) ? list->trial : NULL;
}
