// SPDX-License-Identifier: MIT
#include "command.h"

#include <err.h>
#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct child {
    const char *const *argv;
    posix_spawn_file_actions_t actions;
    int output;
    pid_t pid; // 0 if it is not installed
};

static void prepare(struct child *child, const char *const *argv)
{
    // A file in memory, unlike a pipe, needs no reader to run while the clock does.
    *child = (struct child){.argv = argv, .output = memfd_create("output", MFD_CLOEXEC)};
    if (child->output < 0 || posix_spawn_file_actions_init(&child->actions) != 0 ||
        posix_spawn_file_actions_adddup2(&child->actions, child->output, STDOUT_FILENO) != 0) {
        errx(EXIT_FAILURE, "cannot capture the output of %s", argv[0]);
    }
}

static void start(struct child *child)
{
    int error = posix_spawnp(&child->pid, child->argv[0], &child->actions, NULL,
                             (char *const *)child->argv, environ);

    if (error == ENOENT) {
        child->pid = 0;
    } else if (error) {
        errx(EXIT_FAILURE, "%s: %s", child->argv[0], strerror(error));
    }
}

// Gives the most memory that it had resident, in bytes.
static uint64_t await_success(const struct child *child)
{
    const char *name = child->argv[0];
    struct rusage usage;
    int status = 0;

    if (wait4(child->pid, &status, 0, &usage) != child->pid) {
        err(EXIT_FAILURE, "%s", name);
    }
    if (WIFSIGNALED(status)) {
        errx(EXIT_FAILURE, "%s: %s", name, strsignal(WTERMSIG(status)));
    }
    if (WEXITSTATUS(status) != 0) {
        errx(EXIT_FAILURE, "%s failed with status %d", name, WEXITSTATUS(status));
    }
    return (uint64_t)usage.ru_maxrss * 1024;
}

static char *append_output(char *text, struct child *child)
{
    size_t used = text ? strlen(text) : 0;
    off_t size = lseek(child->output, 0, SEEK_END);
    char *longer = size < 0 ? NULL : realloc(text, used + (size_t)size + 1);

    if (!longer || pread(child->output, longer + used, (size_t)size, 0) != size) {
        err(EXIT_FAILURE, "cannot read the output of %s", child->argv[0]);
    }
    longer[used + (size_t)size] = '\0';
    posix_spawn_file_actions_destroy(&child->actions);
    close(child->output);
    return longer;
}

char *commands_run(const char *const *const *argvs, size_t count, struct row *row)
{
    struct child children[MAX_COMMANDS];
    uint64_t most_resident = 0;
    bool installed = true;
    char *output = NULL;

    for (size_t i = 0; i < count; i++) {
        prepare(&children[i], argvs[i]);
    }
    if (row) {
        row_start(row);
    }
    for (size_t i = 0; i < count; i++) {
        start(&children[i]);
    }
    for (size_t i = 0; i < count; i++) {
        uint64_t resident = children[i].pid ? await_success(&children[i]) : 0;

        installed = installed && children[i].pid;
        most_resident = resident > most_resident ? resident : most_resident;
    }
    if (row) {
        row_stop(row);
        row->resident_bytes = most_resident;
    }
    for (size_t i = 0; i < count; i++) {
        output = append_output(output, &children[i]);
    }
    if (!installed) {
        free(output);
        return NULL;
    }
    return output;
}

char *command_run(const char *const *argv, struct row *row)
{
    char *output = commands_run(&argv, 1, row);

    if (!output) {
        errx(EXIT_FAILURE, "%s: not found", argv[0]);
    }
    return output;
}
