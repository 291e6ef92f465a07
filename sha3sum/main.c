// SPDX-License-Identifier: MIT
// sha3sum: prints or checks the SHA-3 or SHAKE digests of files.
#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "check/check.h"
#include "hash/route.h"
#include "input/input.h"
#include "options/arguments.h"
#include "options/options.h"
#include "output/output.h"
#include "output/progress.h"
#include "output/stream.h"

// If standard input, output or error is closed, our next socket would get its number, and would
// then be read as the input or be sent the output. So fill the gap with /dev/null, opened in the
// wrong direction, so that using it still fails with EBADF.
static void hold_standard_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        int useless_mode = fd == STDIN_FILENO ? O_WRONLY : O_RDONLY;

        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", useless_mode) != fd) {
            err(EXIT_FAILURE, "/dev/null");
        }
    }
}

static bool hash_file(const struct format *format, struct hasher *hasher, const char *name)
{
    struct input input;
    int error = input_open(&input, name);

    if (error) {
        output_failure(name, strerror(error));
        return false;
    }
    const char *failure = input_hash(&input, format->mode, &hasher, 1);

    input_close(&input);
    if (failure) {
        output_failure(name, failure);
        return false;
    }
    output_digest(format, hasher, name);
    return true;
}

static bool hash_files(const struct options *options, struct router *router)
{
    const struct format *format = &options->format;
    struct hasher *hasher =
        router_hasher(router, format->algorithm, format->output_bytes, format->mode);
    bool succeeded = hasher != NULL;

    for (int i = 0; hasher && i < options->file_count; i++) {
        succeeded &= hash_file(format, hasher, options->files[i]);
    }
    return succeeded;
}

static bool check_lists(const struct options *options, struct router *router)
{
    enum check_result result = CHECK_PASSED;
    bool succeeded = true;

    for (int i = 0; result != CHECK_ABANDONED && i < options->file_count; i++) {
        result = check_list(&options->check, router, options->files[i]);
        succeeded &= result == CHECK_PASSED;
    }
    return succeeded;
}

static bool work(const struct options *options, bool checking)
{
    struct router router = {.request = options->route};

    if (options->progress) {
        progress_enable();
    }
    bool succeeded = checking ? check_lists(options, &router) : hash_files(options, &router);

    progress_disable();
    return router_close(&router) && succeeded;
}

int main(int argc, char **argv)
{
    struct options options;
    bool succeeded = true;

    hold_standard_descriptors();
    streams_open();
    enum action action = options_parse(&options, argc, argv);

    switch (action) {
    case ACTION_HASH:
    case ACTION_CHECK:
        succeeded = work(&options, action == ACTION_CHECK);
        break;
    case ACTION_HELP:
        fputs(arguments_help, stream_output);
        break;
    case ACTION_VERSION:
        fputs("sha3sum (sha3pl) " SHA3SUM_VERSION "\n", stream_output);
        break;
    case ACTION_REFUSE:
        fputs("See 'sha3sum --help'.\n", stream_errors);
        return EXIT_FAILURE;
    }
    output_close();
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
