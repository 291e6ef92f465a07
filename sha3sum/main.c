// SPDX-License-Identifier: MIT
// sha3sum: prints the SHA-3 or SHAKE digests of files.
#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "input.h"
#include "options.h"
#include "output.h"
#include "route.h"

// A closed standard descriptor would be given to our next socket, which would then be read as the
// input or sent the output. Opened the wrong way round, it still fails as a closed one does.
static void hold_standard_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        int useless_mode = fd == STDIN_FILENO ? O_WRONLY : O_RDONLY;

        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", useless_mode) != fd) {
            err(EXIT_FAILURE, "/dev/null");
        }
    }
}

static int hash_files(const struct options *options)
{
    struct hasher *hasher = route_open(options->route, options->algorithm, options->output_bytes);
    int status = EXIT_SUCCESS;

    if (!hasher) {
        return EXIT_FAILURE;
    }
    for (int i = 0; i < options->file_count; i++) {
        const char *name = options->files[i];
        const char *failure = input_hash(hasher, name);

        if (failure) {
            warnx("%s: %s", name, failure);
            status = EXIT_FAILURE;
        } else if (!output_line(hasher, options->output_bytes, name)) {
            err(EXIT_FAILURE, "write error");
        }
    }
    hasher->destroy(hasher);
    return status;
}

int main(int argc, char **argv)
{
    struct options options;
    int status = EXIT_SUCCESS;

    hold_standard_descriptors();
    switch (options_parse(&options, argc, argv)) {
    case ACTION_HASH:
        status = hash_files(&options);
        break;
    case ACTION_HELP:
        fputs(options_help, stdout);
        break;
    case ACTION_VERSION:
        puts("sha3sum (sha3pl) " SHA3SUM_VERSION);
        break;
    case ACTION_REFUSE:
        return EXIT_FAILURE;
    }
    // Some file systems report a failed write only at close.
    if (ferror(stdout) || fclose(stdout) != 0) {
        err(EXIT_FAILURE, "write error");
    }
    return status;
}
