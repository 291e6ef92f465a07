// SPDX-License-Identifier: MIT
#include "entry.h"

#include <ctype.h>
#include <string.h>

#include "output/encoding.h"

// Real base64 of this length has both upper and lower case, in all but 1 of 10^12 digests.
enum { MIXED_CASE_LENGTH = 56 };

struct span {
    const char *start;
    const char *end;
};

static size_t size_of(struct span span)
{
    return (size_t)(span.end - span.start);
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

static const char *skip_blanks(const char *at, const char *end)
{
    while (at < end && is_blank(*at)) {
        at++;
    }
    return at;
}

static const char *trimmed_end(const char *start, const char *end)
{
    while (end > start && isspace((unsigned char)end[-1])) {
        end--;
    }
    return end;
}

static struct span word_at(const char *start, const char *end)
{
    const char *at = start;

    while (at < end && (unsigned char)*at > ' ' && *at != '(') {
        at++;
    }
    return (struct span){start, at};
}

// Stores the name. If the line is `escaped`, \\, \n and \r are decoded. Any other backslash is
// kept, as Perl's sha3sum does, and as the lines of `openssl dgst -r` need.
static bool set_name(struct entry *entry, struct span name, bool escaped, unsigned reading)
{
    static const char letters[3] = {'\\', 'n', 'r'};
    static const char meanings[3] = {'\\', '\n', '\r'};
    size_t size = 0;

    for (const char *at = name.start; at < name.end; at++) {
        bool may_escape = escaped && *at == '\\' && at + 1 < name.end;
        const char *letter = may_escape ? memchr(letters, at[1], sizeof(letters)) : NULL;

        if (*at == '\0') {
            return false;
        }
        char character = *(letter ? &meanings[letter - letters] : at);

        entry->name[size++] =
            (char)(character == '\\' && reading & READING_SLASHES ? '/' : character);
        at += letter != NULL;
    }
    entry->name[size] = '\0';
    return size > 0;
}

// Hexadecimal with one wrong character is often valid base64, and would be taken for a digest of
// another length. It gives itself away by having letters of only one case.
static bool is_spoilt_hex(struct span text)
{
    bool upper = false;
    bool lower = false;

    for (const char *at = text.start; at < text.end; at++) {
        upper |= isupper((unsigned char)*at) != 0;
        lower |= islower((unsigned char)*at) != 0;
    }
    return size_of(text) >= MIXED_CASE_LENGTH && !(upper && lower);
}

// False if the text is no digest. An odd number of hexadecimal digits is a digest of the wrong
// length: it gets the size 0, which fits no algorithm.
static bool set_digest(struct entry *entry, struct span text)
{
    size_t length = size_of(text);

    if (decode_hex(entry->digest, text.start, length)) {
        entry->digest_size = length % 2 ? 0 : length / 2;
        return length > 0;
    }
    entry->digest_size = is_spoilt_hex(text) ? 0 : decode_base64(entry->digest, text.start, length);
    return entry->digest_size > 0;
}

static bool can_give(const struct algorithm *algorithm, size_t size,
                     const struct entry_rules *rules)
{
    return algorithm_is_extendable(algorithm) ? size >= rules->min_shake_bytes
                                              : size == algorithm->default_bytes;
}

static void guess_algorithms(struct entry *entry, const struct entry_rules *rules)
{
    const struct algorithm *chosen = rules->algorithm;
    size_t size = entry->digest_size;

    if (chosen && can_give(chosen, size, rules)) {
        entry->algorithms[entry->algorithm_count++] = chosen;
        if (!algorithm_is_extendable(chosen)) {
            return;
        }
    }
    for (const struct algorithm *next = algorithms; next < algorithms + ALGORITHM_COUNT; next++) {
        bool is_usual = size == next->default_bytes || size == next->alias_bytes;

        if (next != chosen && is_usual && can_give(next, size, rules)) {
            entry->algorithms[entry->algorithm_count++] = next;
        }
    }
}

// Splits "NAME) = DIGEST" at the last ") =", since the name may hold one too. Words after the
// digest are ignored, as in Perl's sha3sum. The search stops at a line break, so that a following
// line is never ignored with them.
static bool split_tagged(struct span text, struct span *name, struct span *digest)
{
    for (size_t size = size_of(text); size > 0 && !strchr("\n\r", text.start[size - 1]); size--) {
        const char *close = text.start + size - 1;
        const char *equals = *close == ')' ? skip_blanks(close + 1, text.end) : text.end;

        if (equals < text.end && *equals == '=') {
            *name = (struct span){text.start, close};
            *digest = word_at(skip_blanks(equals + 1, text.end), text.end);
            return true;
        }
    }
    return false;
}

// Any prefix of a SHAKE digest is itself a valid digest, so a list that was cut off in mid-digest
// would still check. Suspect that if the digest is shorter than Perl's sha3sum writes, unless its
// length is a power of two or the one given with -l.
static bool is_cut_from_perls(const struct algorithm *algorithm, size_t size,
                              const struct entry_rules *rules)
{
    bool is_power_of_two = (size & (size - 1)) == 0;

    return size < algorithm->default_bytes && !is_power_of_two && size != rules->min_shake_bytes;
}

static void take_tag(struct entry *entry, const struct algorithm *algorithm,
                     const struct entry_rules *rules, bool may_be_cut)
{
    if (!can_give(algorithm, entry->digest_size, rules)) {
        entry->flaw = algorithm_is_extendable(algorithm) && entry->digest_size
                          ? "the digest is too short; if that length is meant, give it with -l"
                          : "the digest has the wrong length";
    } else if (may_be_cut && is_cut_from_perls(algorithm, entry->digest_size, rules)) {
        entry->flaw = "the digest seems to be cut off; if that length is meant, give it with -l";
    } else {
        entry->algorithms[entry->algorithm_count++] = algorithm;
    }
}

// Takes the mode's character, if there is one, from the front of `name`.
static void take_mode(struct entry *entry, struct span *name, unsigned reading)
{
    char first = *name->start;
    bool has_more = size_of(*name) > 1;

    if (first == MODE_TEXT || (first == MODE_BINARY && has_more)) {
        entry->form = ENTRY_WITH_MODE;
    } else if ((first == MODE_UNIVERSAL || first == MODE_BITS) && has_more) {
        entry->form = ENTRY_EITHER;
    } else {
        entry->form = ENTRY_ONE_SPACE;
    }
    if (entry->form == ENTRY_WITH_MODE ||
        (entry->form == ENTRY_EITHER && !(reading & READING_ONE_SPACE))) {
        entry->mode = (enum mode)first;
        name->start++;
    }
}

bool entry_parse(struct entry *entry, const struct line *line, const struct entry_rules *rules,
                 unsigned reading)
{
    size_t size = reading & READING_RETURN ? line->size : line_size_without_return(line);
    const char *end = line->text + size;
    const char *start = skip_blanks(line->text, end);
    bool escaped = start < end && *start == '\\';
    struct span word = word_at(start + escaped, end);
    const struct algorithm *tag = algorithm_named(word.start, size_of(word));
    bool may_trim = line->end != LINE_END_ZERO && (tag || reading & READING_TRIMMED);
    struct span name;

    end = may_trim ? trimmed_end(word.end, end) : end;
    entry->mode = MODE_TEXT;
    entry->algorithm_count = 0;
    if (size > LINES_MAX_BYTES) {
        return false;
    }
    if (tag) {
        const char *open = skip_blanks(word.end, end);
        struct span digest;

        if (open == end || *open != '(' ||
            !split_tagged((struct span){open + 1, end}, &name, &digest) ||
            !set_digest(entry, digest)) {
            return false;
        }
        bool is_perls_form = open > word.end;
        bool ends_file = line->end == LINE_END_FILE && digest.end == line->text + line->size;

        entry->form = ENTRY_TAGGED;
        take_tag(entry, tag, rules, is_perls_form && ends_file);
        return set_name(entry, name, escaped, reading);
    }
    if (end - word.end < 2 || !is_blank(*word.end) || !set_digest(entry, word)) {
        return false;
    }
    name = (struct span){word.end + 1, end};
    take_mode(entry, &name, reading);
    guess_algorithms(entry, rules);
    return entry->algorithm_count > 0 && set_name(entry, name, escaped, reading);
}

static bool is_separator(char character)
{
    return is_blank(character) || (character && strchr(":=,;", character));
}

bool entry_parse_digest_last(struct entry *entry, const struct line *line,
                             const struct entry_rules *rules)
{
    const char *start = skip_blanks(line->text, line->text + line->size);
    const char *end = trimmed_end(start, line->text + line->size);
    struct span digest = {end, end};

    // Base64 may end in '=', which is otherwise a separator.
    while (digest.start > start && digest.start[-1] == '=') {
        digest.start--;
    }
    while (digest.start > start && !is_separator(digest.start[-1])) {
        digest.start--;
    }
    struct span name = {start, digest.start};

    while (name.end > start && is_separator(name.end[-1])) {
        name.end--;
    }
    const struct algorithm *tag = algorithm_named(name.start, size_of(name));

    entry->form = tag ? ENTRY_TAGGED : ENTRY_ONE_SPACE;
    entry->mode = MODE_TEXT;
    entry->algorithm_count = 0;
    entry->name[0] = '\0';
    if ((size_t)(end - start) > LINES_MAX_BYTES || !set_digest(entry, digest)) {
        return false;
    }
    if (tag) {
        take_tag(entry, tag, rules, false);
    } else {
        guess_algorithms(entry, rules);
    }
    return entry->algorithm_count > 0 && (tag || !size_of(name) || set_name(entry, name, false, 0));
}
