// SPDX-License-Identifier: MIT
#include "wrapper.h"

#include <ctype.h>
#include <string.h>

#define BEGIN_MESSAGE "-----BEGIN PGP SIGNED MESSAGE-----"

static const struct {
    const char *last_line;
    enum wrapper_part next;
} parts[] = {
    [WRAPPER_NONE] = {BEGIN_MESSAGE, WRAPPER_HEADERS},
    [WRAPPER_HEADERS] = {"", WRAPPER_SIGNED_TEXT},
    [WRAPPER_SIGNED_TEXT] = {"-----BEGIN PGP SIGNATURE-----", WRAPPER_SIGNATURE},
    [WRAPPER_SIGNATURE] = {"-----END PGP SIGNATURE-----", WRAPPER_AFTER},
    [WRAPPER_AFTER] = {BEGIN_MESSAGE, WRAPPER_HEADERS},
};

bool wrapper_advance(enum wrapper_part *part, const struct line *line)
{
    const char *last_line = parts[*part].last_line;
    size_t size = line->size;

    while (size > 0 && isspace((unsigned char)line->text[size - 1])) {
        size--;
    }
    if (size != strlen(last_line) || memcmp(line->text, last_line, size) != 0) {
        return false;
    }
    *part = parts[*part].next;
    return true;
}

size_t wrapper_escape_size(enum wrapper_part part, const struct line *line)
{
    bool is_escaped = part == WRAPPER_SIGNED_TEXT && line->size >= 2 && line->text[0] == '-' &&
                      line->text[1] == ' ';

    return is_escaped ? 2 : 0;
}
