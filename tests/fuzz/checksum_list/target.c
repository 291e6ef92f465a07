// SPDX-License-Identifier: MIT
// Fuzzes sha3sum's reader of checksum files. The first byte stands for the command line.
#undef NDEBUG
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "check/list.h"
#include "output/encoding.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool exists(const char *name)
{
    return strlen(name) % 3 == 0;
}

// No algorithm may be asked for a length that it cannot give, or for too little to mean anything.
static void examine_algorithms(const struct entry *entry, const struct entry_rules *rules)
{
    assert(memchr(entry->name, '\0', sizeof(entry->name)));
    assert(entry->algorithm_count <= (entry->form == ENTRY_TAGGED ? 1 : ENTRY_MAX_ALGORITHMS));
    assert(entry->algorithm_count || (entry->form == ENTRY_TAGGED && entry->flaw));
    for (size_t i = 0; i < entry->algorithm_count; i++) {
        const struct algorithm *algorithm = entry->algorithms[i];

        assert(algorithm_is_extendable(algorithm) ? entry->digest_size >= rules->min_shake_bytes
                                                  : entry->digest_size == algorithm->default_bytes);
    }
}

static void examine(const struct entry *entry, const struct entry_rules *rules)
{
    assert(entry->name[0]);
    examine_algorithms(entry, rules);
}

// Here the sanitizer sees a step past either end of the line, which a list's buffer would hide.
static void read_as_line(const char *text, size_t size, const struct entry_rules *rules)
{
    static struct entry entry;
    static char encoded[2 * LINES_MAX_BYTES];
    const struct line line = {text, size, LINE_END_FILE};

    if (entry_parse_digest_last(&entry, &line, rules)) {
        examine_algorithms(&entry, rules);
    }
    if (!entry_parse(&entry, &line, rules, size % (READING_ALL + 1))) {
        return;
    }
    examine(&entry, rules);
    // The digest is the line's own.
    size_t length = encode(ENCODING_BASE64, encoded, entry.digest, entry.digest_size);
    bool found = memmem(text, size, encoded, length);

    length = encode(ENCODING_HEX, encoded, entry.digest, entry.digest_size);
    for (size_t at = 0; !found && at + length <= size; at++) {
        found = strncasecmp(text + at, encoded, length) == 0;
    }
    assert(found);
}

static void read_as_list(const uint8_t *data, size_t size, bool zero_only,
                         const struct entry_rules *rules)
{
    struct list *list = malloc(sizeof(*list));
    int fd = memfd_create("list", 0);
    uint64_t last_line = 0;
    enum list_event event = LIST_END;

    assert(list && fd >= 0);
    ssize_t written = pwrite(fd, data, size, 0);
    assert(written == (ssize_t)size);
    list_start(list, fd, zero_only, rules, exists);
    while ((event = list_next(list)) == LIST_ENTRY || event == LIST_MALFORMED) {
        assert(list->line_number > last_line && list->line_number <= size);
        last_line = list->line_number;
        if (event == LIST_ENTRY) {
            assert(list->part == WRAPPER_NONE || list->part == WRAPPER_SIGNED_TEXT);
            if (!exists(list->entry->name) && list_reread(list)) {
                assert(exists(list->entry->name));
            }
            examine(list->entry, rules);
        } else if (list_misordered_entry(list)) {
            examine_algorithms(list->trial, rules);
        }
        assert(list->lines.start <= list->lines.end && list->lines.end < sizeof(list->lines.text));
    }
    // UTF-16 grows by half at most.
    assert(event == LIST_END || (event == LIST_TOO_LONG && 2 * size > LINES_MAX_BYTES));
    close(fd);
    free(list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return 0;
    }
    size_t chosen = data[0] & 7;
    const struct entry_rules rules = {
        .algorithm = chosen < ALGORITHM_COUNT ? &algorithms[chosen] : NULL,
        .min_shake_bytes = data[0] & 8 ? 1 : 16,
    };

    read_as_line((const char *)data + 1, size - 1, &rules);
    read_as_list(data + 1, size - 1, data[0] & 16, &rules);
    return 0;
}
