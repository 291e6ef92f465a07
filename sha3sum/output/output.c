// SPDX-License-Identifier: MIT
#include "output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "progress.h"
#include "stream.h"

// A multiple of 3, so that base64 needs no padding between pieces.
enum { PIECE_BYTES = 48 << 10 };

static _Noreturn void fail_to_write(void)
{
    complain("write error: %s", strerror(errno));
    exit(EXIT_FAILURE);
}

// Each line is written as soon as it is whole. That keeps it in order with messages on standard
// error, and apart from the lines of other processes, as under xargs -P.
static void end_line(char end)
{
    fputc(end, stream_output);
    if (fflush(stream_output) != 0 || ferror(stream_output)) {
        fail_to_write();
    }
}

static void print_digest(const struct format *format, struct hasher *hasher)
{
    static uint8_t bytes[PIECE_BYTES];
    static char text[2 * PIECE_BYTES + 2];

    for (uint64_t size = format->output_bytes; size > 0;) {
        size_t piece = size < PIECE_BYTES ? (size_t)size : PIECE_BYTES;

        hasher->read(hasher, bytes, piece);
        size_t length = encode(format->encoding, text, bytes, piece);
        if (fwrite(text, 1, length, stream_output) != length) {
            fail_to_write();
        }
        size -= piece;
    }
}

static void print_escaped(const char *name, const char *special)
{
    for (;;) {
        size_t plain = strcspn(name, special);

        fwrite(name, 1, plain, stream_output);
        name += plain;
        if (!*name) {
            return;
        }
        fputc('\\', stream_output);
        fputc(*name == '\\' ? '\\' : (*name == '\n' ? 'n' : 'r'), stream_output);
        name++;
    }
}

void output_digest(const struct format *format, struct hasher *hasher, const char *name)
{
    const char *special = format->escape_return ? "\\\n\r" : "\\\n";

    progress_yield();
    if (format->zero) {
        special = "";
    }
    // A leading backslash tells the line's reader that the name has escapes.
    if (strpbrk(name, special)) {
        fputc('\\', stream_output);
    }
    if (format->tagged) {
        fprintf(stream_output, "%s (", format->algorithm->name);
        print_escaped(name, special);
        fputs(") = ", stream_output);
        print_digest(format, hasher);
    } else {
        print_digest(format, hasher);
        fputc(' ', stream_output);
        fputc((int)format->mode, stream_output);
        print_escaped(name, special);
    }
    end_line(format->zero ? '\0' : '\n');
}

// Verdicts show names unescaped, as in Perl's sha3sum. But a name with a line break and ": OK" in
// it would then look like the verdict on another file.
static bool forges_verdict(const char *name)
{
    return strpbrk(name, "\n\r") && strstr(name, ": OK");
}

void output_verdict(const char *name, const char *verdict)
{
    progress_yield();
    if (forges_verdict(name)) {
        fputc('\\', stream_output);
        print_escaped(name, "\\\n\r");
    } else {
        fputs(name, stream_output);
    }
    fputs(": ", stream_output);
    fputs(verdict, stream_output);
    end_line('\n');
}

void output_failure(const char *name, const char *reason)
{
    if (forges_verdict(name)) {
        complain("%.*s...: %s", (int)strcspn(name, "\n\r"), name, reason);
    } else {
        complain("%s: %s", name, reason);
    }
}

// Some file systems report a failed write only at close.
void output_close(void)
{
    if (ferror(stream_output) || fclose(stream_output) != 0) {
        fail_to_write();
    }
}
