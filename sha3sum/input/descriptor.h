// SPDX-License-Identifier: MIT
// System calls on a descriptor that may be a file, a pipe or a terminal, blocking or not.
#ifndef SHA3SUM_DESCRIPTOR_H
#define SHA3SUM_DESCRIPTOR_H

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// As read, but tries again after a signal, waits even if another process has made the descriptor
// non-blocking, and gives an error as a negative errno.
static inline ssize_t descriptor_read(int fd, void *buffer, size_t size)
{
    for (;;) {
        ssize_t count = read(fd, buffer, size);

        if (count >= 0) {
            return count;
        }
        if (errno == EAGAIN) {
            (void)poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, -1);
        } else if (errno != EINTR) {
            return -errno;
        }
    }
}

// As fstat, but faster. Some releases of glibc turn fstat into fstatat with an empty path, which
// Linux 6.1 spends time looking up.
static inline int descriptor_status(int fd, struct stat *status)
{
#ifdef __aarch64__
    // On aarch64 the kernel's struct stat is the same as the C library's, so none is converted.
    return (int)syscall(SYS_fstat, fd, status);
#else
    return fstat(fd, status);
#endif
}

#endif
