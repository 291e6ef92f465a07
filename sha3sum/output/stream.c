// SPDX-License-Identifier: MIT
#include "stream.h"

#include <err.h>
#include <errno.h>
#include <poll.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <unistd.h>

FILE *stream_output;
FILE *stream_errors;

// stdio takes a short count for an error, with its cause in errno.
static ssize_t write_all(void *cookie, const char *data, size_t size)
{
    const int fd = *(const int *)cookie;
    size_t written = 0;

    while (written < size) {
        ssize_t count = write(fd, data + written, size - written);

        if (count >= 0) {
            written += (size_t)count;
        } else if (errno == EAGAIN) {
            (void)poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            break;
        }
    }
    return (ssize_t)written;
}

static int close_descriptor(void *cookie)
{
    return close(*(const int *)cookie);
}

static FILE *open_stream(int *fd)
{
    const cookie_io_functions_t functions = {.write = write_all, .close = close_descriptor};
    FILE *stream = fopencookie(fd, "w", functions);

    if (!stream) {
        err(EXIT_FAILURE, "cannot start");
    }
    // There is only one thread, so save a lock in each call.
    __fsetlocking(stream, FSETLOCKING_BYCALLER);
    return stream;
}

void streams_open(void)
{
    static int output = STDOUT_FILENO;
    static int errors = STDERR_FILENO;

    stream_output = open_stream(&output);
    stream_errors = open_stream(&errors);
    setlinebuf(stream_errors);
}
