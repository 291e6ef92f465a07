// SPDX-License-Identifier: MIT
/* The board's first process: runs the one command that the host asks for, and reports its end. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "boot.h"
#include "fault.h"
#include "link.h"
#include "relay.h"

enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127, SIGNALLED = 128 };

/* The order of the request's fields, as in sim/vboard/protocol.py. */
enum { FOLDER, TERMINAL_TYPE, TERMINAL_ROWS, TERMINAL_COLUMNS, ARGUMENTS };

struct streams {
    int of_command[3];
    int of_init[3];
};

static void *resize(void *memory, size_t size)
{
    void *resized = realloc(memory, size);

    must(resized ? 0 : -1, "reading the request");
    return resized;
}

/* Returns the request's fields, and then NULL. */
static char **read_request(void)
{
    char *text = NULL;
    size_t length = 0;
    size_t count = 0;

    for (int got = 1; got > 0; length += (size_t)got) {
        text = resize(text, length + LINK_MAX_LENGTH);
        got = link_read(LINK_REQUEST, text + length, LINK_MAX_LENGTH);
    }

    char **fields = (char **)resize(NULL, (length + 1) * sizeof *fields);
    for (size_t offset = 0; offset < length; offset += strlen(text + offset) + 1) {
        fields[count++] = text + offset;
    }
    if (count <= ARGUMENTS) {
        link_finish("error the request has no command\n");
    }
    fields[count] = NULL;
    return fields;
}

static struct streams open_pipes(void)
{
    struct streams streams;

    for (int fd = 0; fd < 3; fd++) {
        int ends[2];

        must(pipe2(ends, O_CLOEXEC), "making a pipe");
        streams.of_command[fd] = ends[fd == STDIN_FILENO ? 0 : 1];
        streams.of_init[fd] = ends[fd == STDIN_FILENO ? 1 : 0];
        must(fcntl(streams.of_init[fd], F_SETFL, O_NONBLOCK), "making a pipe");
    }
    return streams;
}

static int copy_of(int fd)
{
    return must(fcntl(fd, F_DUPFD_CLOEXEC, 0), "making a terminal");
}

static struct streams open_terminal(char **request)
{
    struct winsize size = {
        .ws_row = (unsigned short)strtoul(request[TERMINAL_ROWS], NULL, 10),
        .ws_col = (unsigned short)strtoul(request[TERMINAL_COLUMNS], NULL, 10),
    };
    int master;
    int slave;

    must(setenv("TERM", request[TERMINAL_TYPE], 1), "setting TERM");
    must(openpty(&master, &slave, NULL, NULL, &size), "making a terminal");
    must(fcntl(master, F_SETFL, O_NONBLOCK), "making a terminal");

    struct streams streams = {
        .of_command = {copy_of(slave), copy_of(slave), copy_of(slave)},
        .of_init = {copy_of(master), copy_of(master), -1},
    };
    close(master);
    close(slave);
    return streams;
}

static _Noreturn void become_command(char **argv, const int fds[3])
{
    sigset_t none;

    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
    for (int fd = 0; fd < 3; fd++) {
        dup2(fds[fd], fd);
    }
    if (isatty(STDIN_FILENO)) {
        ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    }
    execvp(argv[0], argv);

    int error = errno;
    fprintf(stderr, "vboard: %s: %s\n", argv[0],
            error == ENOENT ? "command not found" : strerror(error));
    _exit(error == ENOENT ? NOT_FOUND : CANNOT_EXECUTE);
}

/* Tells the host where each module's code is, for a profile. */
static void report_modules(void)
{
    glob_t found;

    if (glob("/sys/module/*/sections/.text", 0, NULL, &found) != 0) {
        return;
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = found.gl_pathv[i] + strlen("/sys/module/");
        FILE *file = fopen(found.gl_pathv[i], "re");
        char address[32];
        char line[128];

        if (file && fgets(address, sizeof address, file)) {
            snprintf(line, sizeof line, "module %.*s %s", (int)strcspn(name, "/"), name, address);
            link_write(LINK_REPORT, line, strlen(line));
        }
        if (file) {
            fclose(file);
        }
    }
    globfree(&found);
}

/* Only the debug kernel can. What it finds goes to its log, and so fails the run. */
static void scan_for_leaks(void)
{
    enum { YOUNGEST_SUSPECT_SECONDS = 5 };
    int control = open("/sys/kernel/debug/kmemleak", O_WRONLY | O_CLOEXEC);

    if (control < 0) {
        return;
    }
    sleep(YOUNGEST_SUSPECT_SECONDS + 1);
    /* An object is reported once two scans have found it unchanged. */
    for (int scan = 0; scan < 2; scan++) {
        must(write(control, "scan", strlen("scan")), "scanning for leaks");
    }
    close(control);
}

int main(int argc, char **argv)
{
    if (strcmp(program_invocation_short_name, FAULT_COMMAND) == 0) {
        return fault_main(argc, argv);
    }
    boot();

    char **request = read_request();
    enter_host_folder(request[FOLDER]);
    struct streams streams = *request[TERMINAL_TYPE] ? open_terminal(request) : open_pipes();

    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    sigaddset(&blocked, SIGPIPE);
    sigprocmask(SIG_BLOCK, &blocked, NULL);

    link_signal(LINK_START_COUNTING);
    pid_t command = must(fork(), "starting the command");
    if (command == 0) {
        become_command(request + ARGUMENTS, streams.of_command);
    }
    for (int fd = 0; fd < 3; fd++) {
        close(streams.of_command[fd]);
    }

    int status = relay_until_exit(command, streams.of_init);
    report_modules();
    scan_for_leaks();
    link_finish("exit %d\n",
                WIFSIGNALED(status) ? SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status));
}
