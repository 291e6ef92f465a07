// SPDX-License-Identifier: MIT
#include "command.h"

#include <err.h>
#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clock.h"

static char *read_whole(int fd)
{
    off_t size = lseek(fd, 0, SEEK_END);
    char *text = size < 0 ? NULL : calloc(1, (size_t)size + 1);

    if (!text || pread(fd, text, (size_t)size, 0) != size) {
        err(EXIT_FAILURE, "cannot read a program's output");
    }
    return text;
}

static void await_success(pid_t child, const char *name)
{
    int status = 0;

    if (waitpid(child, &status, 0) != child) {
        err(EXIT_FAILURE, "%s", name);
    }
    if (WIFSIGNALED(status)) {
        errx(EXIT_FAILURE, "%s: %s", name, strsignal(WTERMSIG(status)));
    }
    if (WEXITSTATUS(status) != 0) {
        errx(EXIT_FAILURE, "%s failed with status %d", name, WEXITSTATUS(status));
    }
}

struct command_result command_run(const char *const *argv)
{
    struct command_result result = {0};
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    // A file in memory, unlike a pipe, needs no reader to run while the clock does.
    int output = memfd_create("output", MFD_CLOEXEC);

    if (output < 0 || posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) != 0) {
        errx(EXIT_FAILURE, "cannot capture the output of %s", argv[0]);
    }

    uint64_t start = now_ns();
    int error = posix_spawnp(&child, argv[0], &actions, NULL, (char *const *)argv, environ);
    if (error && error != ENOENT) {
        errx(EXIT_FAILURE, "%s: %s", argv[0], strerror(error));
    }
    if (!error) {
        await_success(child, argv[0]);
        result.ns = now_ns() - start;
        result.installed = true;
        result.output = read_whole(output);
    }
    posix_spawn_file_actions_destroy(&actions);
    close(output);
    return result;
}
