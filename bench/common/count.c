// SPDX-License-Identifier: MIT
#include "count.h"

#include <ctype.h>
#include <err.h>
#include <stdlib.h>

enum { MAX_COUNT = 1000000 };

unsigned int parse_count(const char *what, const char *text)
{
    char *end = NULL;
    unsigned long count = strtoul(text, &end, 10);

    if (!isdigit((unsigned char)text[0]) || *end != '\0' || count < 1 || count > MAX_COUNT) {
        errx(EXIT_FAILURE, "%s needs a number from 1 to %d, not '%s'", what, MAX_COUNT, text);
    }
    return (unsigned int)count;
}
