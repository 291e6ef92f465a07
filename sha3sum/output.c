// SPDX-License-Identifier: MIT
#include "output.h"

#include <stdio.h>
#include <string.h>

enum { PIECE_BYTES = 64 << 10 };

static bool print_digest(struct hasher *hasher, uint64_t size)
{
    static const char digits[] = "0123456789abcdef";
    static uint8_t bytes[PIECE_BYTES];
    static char hex[2 * PIECE_BYTES];

    while (size > 0) {
        size_t piece = size < PIECE_BYTES ? (size_t)size : PIECE_BYTES;

        hasher->read(hasher, bytes, piece);
        for (size_t i = 0; i < piece; i++) {
            hex[2 * i] = digits[bytes[i] >> 4];
            hex[2 * i + 1] = digits[bytes[i] & 0xf];
        }
        if (fwrite(hex, 2, piece, stdout) != piece) {
            return false;
        }
        size -= piece;
    }
    return true;
}

static void print_escaped(const char *name)
{
    for (; *name; name++) {
        if (*name == '\n') {
            fputs("\\n", stdout);
        } else if (*name == '\\') {
            fputs("\\\\", stdout);
        } else {
            putchar(*name);
        }
    }
}

bool output_line(struct hasher *hasher, uint64_t size, const char *name)
{
    // A leading backslash tells the line's reader that the name has escapes.
    if (strpbrk(name, "\n\\")) {
        putchar('\\');
    }
    if (!print_digest(hasher, size)) {
        return false;
    }
    fputs("  ", stdout);
    print_escaped(name);
    putchar('\n');
    // Each line goes out whole and at once: in order with errors, and unmixed under xargs -P.
    return fflush(stdout) == 0 && !ferror(stdout);
}
