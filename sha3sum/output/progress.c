// SPDX-License-Identifier: MIT
#include "progress.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "stream.h"

enum { FIRST_DRAW_MS = 1000, REDRAW_MS = 250, MAX_COLUMNS = 80 };

static struct {
    bool enabled;
    bool output_is_file;
    int drawn_columns;
    int64_t start_ms;
    int64_t due_ms;
    uint64_t file_number;
    uint64_t all_bytes;
    const char *name;
    uint64_t size;
    uint64_t bytes;
} progress;

static int64_t now_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void progress_enable(void)
{
    struct stat output;

    progress.enabled = isatty(STDERR_FILENO);
    if (progress.enabled) {
        progress.output_is_file = fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
        progress.start_ms = now_ms();
        progress.due_ms = progress.start_ms + FIRST_DRAW_MS;
    }
}

void progress_begin(const char *name, uint64_t size)
{
    progress.file_number++;
    progress.name = name;
    progress.size = size;
    progress.bytes = 0;
}

static bool is_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDERR_FILENO);

    return foreground > 0 && foreground != getpgrp();
}

// The last column is left free, because some terminals wrap there.
static int usable_columns(void)
{
    struct winsize window;
    bool is_known = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;

    return (is_known && window.ws_col < MAX_COLUMNS ? window.ws_col : MAX_COLUMNS) - 1;
}

static void draw(int64_t now)
{
    char share[8] = "";
    char text[MAX_COLUMNS];
    double megabytes_a_second =
        (double)progress.all_bytes / 1e3 / (double)(now - progress.start_ms);

    if (progress.size && progress.bytes <= progress.size) {
        snprintf(share, sizeof(share), "%3d%%  ",
                 (int)(100 * (double)progress.bytes / (double)progress.size));
    }
    snprintf(text, sizeof(text), "%s%.1f MB  %.1f MB/s  file %" PRIu64 ": %s", share,
             (double)progress.bytes / 1e6, megabytes_a_second, progress.file_number, progress.name);
    // Replace all but printable ASCII: a name could hold the terminal's escape sequences, and the
    // padding below counts one column a byte.
    for (char *at = text; *at; at++) {
        *at = (char)(isprint((unsigned char)*at) ? *at : '?');
    }
    progress.drawn_columns = usable_columns();
    fprintf(stream_errors, "\r%-*.*s", progress.drawn_columns, progress.drawn_columns, text);
    fflush(stream_errors);
}

void progress_add(uint64_t bytes)
{
    if (!progress.enabled) {
        return;
    }
    int64_t now = now_ms();

    progress.bytes += bytes;
    progress.all_bytes += bytes;
    if (now >= progress.due_ms) {
        progress.due_ms = now + REDRAW_MS;
        if (!is_in_background()) {
            draw(now);
        }
    }
}

static void erase(void)
{
    if (progress.drawn_columns && !is_in_background()) {
        fprintf(stream_errors, "\r%*s\r", progress.drawn_columns, "");
        fflush(stream_errors);
    }
    progress.drawn_columns = 0;
}

void progress_disable(void)
{
    erase();
    progress.enabled = false;
}

void progress_yield(void)
{
    if (progress.enabled && !progress.output_is_file) {
        erase();
        progress.due_ms = now_ms() + FIRST_DRAW_MS;
    }
}

void complain(const char *format, ...)
{
    va_list arguments;

    erase();
    fprintf(stream_errors, "%s: ", program_invocation_short_name);
    va_start(arguments, format);
    vfprintf(stream_errors, format, arguments);
    va_end(arguments);
    fputc('\n', stream_errors);
}
