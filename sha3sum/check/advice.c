// SPDX-License-Identifier: MIT
#include "advice.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "output/progress.h"
#include "output/stream.h"

// A list named app.bin.sha3 or app.bin.sha3.txt is likely to be for app.bin, if that exists.
static bool find_file_beside(const struct list *list, const char *list_path, char name[PATH_MAX])
{
    snprintf(name, PATH_MAX, "%s", list_path);
    const char *last_part = basename(name);

    for (char *dot = strrchr(name, '.'); dot && dot > last_part; dot = strrchr(name, '.')) {
        *dot = '\0';
        if (list->exists(name)) {
            return true;
        }
    }
    return false;
}

// Prints a name as part of printf's format, inside the shell's single quotes. The name may come
// from a stranger, so nothing in it may end the quotes, steer printf, or reach the terminal as a
// control character.
static void print_name(const char *name)
{
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at == '\'' || *at == '%' || *at == '\\' || iscntrl(*at)) {
            fprintf(stream_errors, "\\%03o", *at);
        } else {
            fputc(*at, stream_errors);
        }
    }
}

static void print_command(const struct entry *entry, const struct entry_rules *rules,
                          const char *name)
{
    // Without -z, a line break in the name would end the line.
    bool needs_zero = strpbrk(name, "\n\r");

    fputs("    printf '", stream_errors);
    for (size_t i = 0; i < entry->digest_size; i++) {
        fprintf(stream_errors, "%02x", entry->digest[i]);
    }
    // A name of - alone would mean standard input.
    fputs(strcmp(name, "-") == 0 ? "  ./" : "  ", stream_errors);
    print_name(name);
    fputs(needs_zero ? "\\0' | sha3sum -c -z" : "\\n' | sha3sum -c", stream_errors);
    if (entry->form == ENTRY_TAGGED || entry->algorithms[0] == rules->algorithm) {
        fprintf(stream_errors, " -a %s", entry->algorithms[0]->name);
    }
    if (entry->digest_size < ENTRY_MIN_SHAKE_BYTES) {
        fprintf(stream_errors, " -l %zu", 8 * entry->digest_size);
    }
    fputc('\n', stream_errors);
}

bool advise(struct list *list, const char *list_name, const char *list_path)
{
    const struct entry *entry = list_misordered_entry(list);
    char guess[PATH_MAX];

    if (!entry) {
        return false;
    }
    const char *name = entry->name;
    const char *advice = "the file name comes before its digest; to check it, run";

    if (!*name && list_path && find_file_beside(list, list_path, guess)) {
        name = guess;
        advice = "the line has a digest but no file name; to check the file beside the list, run";
    } else if (!*name) {
        name = "FILE";
        advice = "the line has a digest but no file name; put the name in place of FILE, and run";
    }
    complain("%s: %" PRIu64 ": %s:", list_name, list->line_number, advice);
    print_command(entry, &list->rules, name);
    return true;
}
