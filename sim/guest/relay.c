// SPDX-License-Identifier: MIT
#include "relay.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "link.h"

#define HEARTBEAT_MS (LINK_HEARTBEAT_LIMIT_S * 1000 / 4)

struct input {
    int fd;
    size_t start;
    size_t end;
    char bytes[LINK_MAX_LENGTH];
};

static void close_end(int *fd)
{
    close(*fd);
    *fd = -1;
}

/* Moves at most one buffer towards the command. Returns what to wait for before the next. */
static struct pollfd feed(struct input *input)
{
    if (input->start == input->end) {
        int count = link_read(LINK_STDIN, input->bytes, sizeof input->bytes);

        if (count == LINK_NOT_READY) {
            return (struct pollfd){.fd = link_await_input(), .events = POLLIN};
        }
        if (count == 0) {
            close_end(&input->fd);
            return (struct pollfd){.fd = -1};
        }
        input->start = 0;
        input->end = (size_t)count;
    }

    ssize_t taken = write(input->fd, input->bytes + input->start, input->end - input->start);
    if (taken >= 0) {
        input->start += (size_t)taken;
    } else if (errno != EAGAIN) {
        close_end(&input->fd);
    }
    return (struct pollfd){.fd = input->fd, .events = POLLOUT};
}

/* Moves at most one buffer to the host, and returns its size. */
static size_t deliver(int *fd, enum link_stream stream)
{
    static char bytes[LINK_MAX_LENGTH];
    ssize_t count = read(*fd, bytes, sizeof bytes);

    if (count > 0 && link_write(stream, bytes, (size_t)count) >= 0) {
        return (size_t)count;
    }
    /* If it is the host's reader that left, this gives the command its SIGPIPE. */
    if (count >= 0 || errno != EAGAIN) {
        close_end(fd);
    }
    return 0;
}

/* Stops after what the pipe can hold, because a process left behind may write for ever. */
static void drain(int *fd, enum link_stream stream)
{
    int capacity = fcntl(*fd, F_GETPIPE_SZ);
    size_t limit = capacity > 0 ? (size_t)capacity : (size_t)4 * LINK_MAX_LENGTH;

    for (size_t total = 0, count = 1; *fd >= 0 && count > 0 && total < limit; total += count) {
        count = deliver(fd, stream);
    }
}

/* Init inherits every orphan, so it reaps more than the command. */
static bool reap(int signals, pid_t command, int *status)
{
    struct signalfd_siginfo information;
    pid_t child;

    must(read(signals, &information, sizeof information), "reading a signal");
    while ((child = waitpid(-1, status, WNOHANG)) > 0) {
        if (child == command) {
            return true;
        }
    }
    return false;
}

int relay_until_exit(pid_t command, const int ends[3])
{
    enum { CHILDREN = LINK_STDERR + 1, WAIT_COUNT };
    static struct input input;
    sigset_t child_ended;
    int status = 0;

    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    input.fd = ends[LINK_STDIN];

    struct pollfd waits[WAIT_COUNT] = {
        [LINK_STDIN] = feed(&input),
        [LINK_STDOUT] = {.fd = ends[LINK_STDOUT], .events = POLLIN},
        [LINK_STDERR] = {.fd = ends[LINK_STDERR], .events = POLLIN},
        [CHILDREN] = {.fd = must(signalfd(-1, &child_ended, 0), "signalfd"), .events = POLLIN},
    };

    for (;;) {
        link_signal(LINK_HEARTBEAT);
        if (poll(waits, WAIT_COUNT, HEARTBEAT_MS) <= 0) {
            continue;
        }
        if (waits[CHILDREN].revents && reap(waits[CHILDREN].fd, command, &status)) {
            break;
        }
        if (waits[LINK_STDIN].revents) {
            waits[LINK_STDIN] = feed(&input);
        }
        for (enum link_stream stream = LINK_STDOUT; stream <= LINK_STDERR; stream++) {
            if (waits[stream].revents) {
                deliver(&waits[stream].fd, stream);
            }
        }
    }
    link_signal(LINK_STOP_COUNTING);
    drain(&waits[LINK_STDOUT].fd, LINK_STDOUT);
    drain(&waits[LINK_STDERR].fd, LINK_STDERR);
    return status;
}
