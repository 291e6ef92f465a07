// SPDX-License-Identifier: MIT
#include "check.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "advice.h"
#include "input/change.h"
#include "input/input.h"
#include "list.h"
#include "output/output.h"
#include "output/progress.h"

enum { COMPARED_BYTES = 4096 };

enum verdict {
    VERDICT_OK,
    VERDICT_MISMATCH,
    VERDICT_UNREADABLE,
    VERDICT_MISSING,
    VERDICT_NO_ROUTE
};

struct check {
    const struct check_options *options;
    struct router *router;
    const char *list_name; // for messages
    struct input source;
    struct list *list;
    // A line without a tag can fit several algorithms. This one matched the last such line, so
    // trying it first usually saves hashing the next file twice.
    const struct algorithm *likely;
    uint64_t verdicts[VERDICT_NO_ROUTE + 1];
    uint64_t malformed;
    bool gave_advice;
};

// A file in a folder that we may not search counts, so that --ignore-missing does not pass over it.
static bool exists(const char *name)
{
    return access(name, F_OK) == 0 || errno == EACCES;
}

// Whether open's error means that no file has this name. A Windows path is a single name to Linux,
// so it may be too long for one, and some file systems refuse its backslashes.
static bool is_absent(const char *name, int error)
{
    return error == ENOENT || error == ENOTDIR ||
           ((error == ENAMETOOLONG || error == EINVAL) && strchr(name, '\\'));
}

static bool output_matches(struct hasher *hasher, const struct entry *entry)
{
    uint8_t output[COMPARED_BYTES];

    for (size_t at = 0; at < entry->digest_size; at += sizeof(output)) {
        size_t left = entry->digest_size - at;
        size_t size = left < sizeof(output) ? left : sizeof(output);

        hasher->read(hasher, output, size);
        if (memcmp(output, entry->digest + at, size) != 0) {
            return false;
        }
    }
    return true;
}

// Reads the input once, hashing it with all `count` algorithms. It is OK if any of them matches.
static enum verdict try_algorithms(struct check *check, struct input *input,
                                   const struct algorithm *const *tried, size_t count)
{
    const struct entry *entry = check->list->entry;
    struct hasher *hashers[ENTRY_MAX_ALGORITHMS] = {0};

    for (size_t i = 0; i < count; i++) {
        hashers[i] = router_hasher(check->router, tried[i], entry->digest_size, entry->mode);
        if (!hashers[i]) {
            return VERDICT_NO_ROUTE;
        }
    }
    const char *failure = input_hash(input, entry->mode, hashers, count);

    if (failure) {
        output_failure(entry->name, failure);
        return VERDICT_UNREADABLE;
    }
    for (size_t i = 0; i < count; i++) {
        if (output_matches(hashers[i], entry)) {
            check->likely = entry->algorithm_count > 1 ? tried[i] : check->likely;
            return VERDICT_OK;
        }
    }
    return VERDICT_MISMATCH;
}

static enum verdict compare(struct check *check, struct input *input)
{
    const struct entry *entry = check->list->entry;
    size_t count = entry->algorithm_count;
    size_t first = 0;
    enum verdict verdict = VERDICT_MISMATCH;

    if (count == 0) {
        if (!check->options->status) {
            complain("%s: %" PRIu64 ": %s", check->list_name, check->list->line_number,
                     entry->flaw);
        }
        return VERDICT_MISMATCH;
    }
    if (!input_can_repeat(input)) {
        return try_algorithms(check, input, entry->algorithms, count);
    }
    for (size_t i = 0; i < count; i++) {
        first = entry->algorithms[i] == check->likely ? i : first;
    }
    for (size_t i = 0; i < count && verdict == VERDICT_MISMATCH; i++) {
        verdict = try_algorithms(check, input, &entry->algorithms[(first + i) % count], 1);
    }
    return verdict;
}

// Whether the listed file is the very stream that the list comes from, such as standard input.
// Hashing that would use up the rest of the list.
static bool is_the_list(const struct check *check, const struct input *input)
{
    return !input_can_repeat(input) && input->status.st_dev == check->source.status.st_dev &&
           input->status.st_ino == check->source.status.st_ino;
}

static const char *explain_open_error(const char *name, int error)
{
    bool may_be_lines = (error == ENOENT || error == ENAMETOOLONG) && strchr(name, '\r');

    return may_be_lines ? "No such file; a carriage return alone does not end a line"
                        : strerror(error);
}

static enum verdict judge_entry(struct check *check)
{
    struct list *list = check->list;
    struct input input;
    int error = input_open(&input, list->entry->name);

    if (is_absent(list->entry->name, error) && list_reread(list)) {
        error = input_open(&input, list->entry->name);
    }
    if ((error == ENOENT || error == ENOTDIR) && check->options->ignore_missing) {
        return VERDICT_MISSING;
    }
    if (error) {
        output_failure(list->entry->name, explain_open_error(list->entry->name, error));
        return VERDICT_UNREADABLE;
    }
    enum verdict verdict = VERDICT_UNREADABLE;

    if (is_the_list(check, &input)) {
        output_failure(list->entry->name, "the list is being read from there");
    } else {
        verdict = compare(check, &input);
    }
    input_close(&input);
    return verdict;
}

static void check_entry(struct check *check)
{
    static const char *const words[VERDICT_NO_ROUTE + 1] = {
        [VERDICT_OK] = "OK",
        [VERDICT_MISMATCH] = "FAILED",
        [VERDICT_UNREADABLE] = "FAILED open or read",
    };
    enum verdict verdict = judge_entry(check);
    bool silent = check->options->status || (check->options->quiet && verdict == VERDICT_OK);

    check->verdicts[verdict]++;
    if (words[verdict] && !silent) {
        output_verdict(check->list->entry->name, words[verdict]);
    }
}

static void count_malformed(struct check *check)
{
    const char *path = check->source.fd == STDIN_FILENO ? NULL : check->source.name;

    check->malformed++;
    // Once a list has had a checksum line, its writer knew the format, and other lines are noise.
    if (!check->list->entry_count && !check->options->status &&
        advise(check->list, check->list_name, path)) {
        check->gave_advice = true;
    } else if (check->options->warn) {
        complain("%s: %" PRIu64 ": improperly formatted SHA3 checksum line", check->list_name,
                 check->list->line_number);
    }
}

static void warn_of(const struct check *check, uint64_t count, const char *one, const char *many)
{
    if (count && !check->options->status) {
        complain("WARNING: %" PRIu64 " %s", count, count == 1 ? one : many);
    }
}

static bool wrapper_is_sound(const struct check *check)
{
    const struct list *list = check->list;
    bool is_whole = list->part == WRAPPER_NONE || list->part == WRAPPER_AFTER;

    if (list->part != WRAPPER_NONE && check->router->request.verbose) {
        complain("%s: the PGP signature is NOT verified; use gpg --verify", check->list_name);
    }
    if (!is_whole) {
        complain("%s: the PGP-signed message is cut off", check->list_name);
    }
    warn_of(check, list->unsigned_lines, "checksum line is outside the PGP-signed text",
            "checksum lines are outside the PGP-signed text");
    return is_whole && !list->unsigned_lines;
}

// A list that was cut or rewritten as we read it may have lost lines.
static bool list_is_unchanged(const struct check *check)
{
    const struct input *source = &check->source;
    const char *failure = S_ISREG(source->status.st_mode)
                              ? change_message(change_since(source->fd, &source->status))
                              : NULL;

    if (failure) {
        complain("%s: %s", check->list_name, failure);
    }
    return !failure;
}

static bool summarize(const struct check *check)
{
    const uint64_t *verdicts = check->verdicts;
    bool sound = wrapper_is_sound(check);

    sound &= list_is_unchanged(check);
    if (!check->list->entry_count) {
        complain("%s: %s", check->list_name,
                 check->gave_advice ? "no file was verified"
                                    : "no properly formatted SHA3 checksum lines found");
        return false;
    }
    warn_of(check, check->malformed, "line is improperly formatted",
            "lines are improperly formatted");
    warn_of(check, verdicts[VERDICT_UNREADABLE], "listed file could not be read",
            "listed files could not be read");
    warn_of(check, verdicts[VERDICT_MISMATCH], "computed checksum did NOT match",
            "computed checksums did NOT match");
    if (check->options->ignore_missing && !verdicts[VERDICT_OK] && !check->options->status) {
        complain("%s: no file was verified", check->list_name);
    }
    return sound && verdicts[VERDICT_OK] && !verdicts[VERDICT_UNREADABLE] &&
           !verdicts[VERDICT_MISMATCH] && !(check->options->strict && check->malformed);
}

static enum check_result check_lines(struct check *check)
{
    while (!check->verdicts[VERDICT_NO_ROUTE]) {
        switch (list_next(check->list)) {
        case LIST_ENTRY:
            check_entry(check);
            break;
        case LIST_MALFORMED:
            count_malformed(check);
            break;
        case LIST_END:
            return summarize(check) ? CHECK_PASSED : CHECK_FAILED;
        case LIST_TOO_LONG:
            complain("%s: %" PRIu64 ": line is longer than 1 MiB; the rest is not checked",
                     check->list_name, check->list->line_number);
            return CHECK_FAILED;
        case LIST_ERROR:
            complain("%s: %s", check->list_name, strerror(check->list->lines.error));
            return CHECK_FAILED;
        }
    }
    return CHECK_ABANDONED;
}

enum check_result check_list(const struct check_options *options, struct router *router,
                             const char *list_name)
{
    struct check check = {
        .options = options,
        .router = router,
        .list_name = strcmp(list_name, "-") == 0 ? "standard input" : list_name,
    };
    int error = input_open(&check.source, list_name);

    // Perl's and BusyBox's sha3sum give up at a list that they cannot open, but go on to the next
    // list after a folder. So do we.
    if (error) {
        complain("%s: %s", check.list_name, strerror(error));
        return error == EISDIR ? CHECK_FAILED : CHECK_ABANDONED;
    }
    enum check_result result = CHECK_ABANDONED;

    check.list = malloc(sizeof(*check.list));
    if (check.list) {
        list_start(check.list, check.source.fd, options->zero, &options->rules, exists);
        result = check_lines(&check);
    } else {
        complain("%s: %s", check.list_name, strerror(ENOMEM));
    }
    free(check.list);
    input_close(&check.source);
    return result;
}
