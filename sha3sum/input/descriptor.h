// SPDX-License-Identifier: MIT
// Reading from whatever a shell may hand us.
#ifndef SHA3SUM_DESCRIPTOR_H
#define SHA3SUM_DESCRIPTOR_H

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// As read, but outlasts signals, waits even if another process has made the descriptor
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

// As fstat. Some releases of glibc make that an fstatat, for which Linux 6.1 walks an empty path.
static inline int descriptor_status(int fd, struct stat *status)
{
#ifdef __aarch64__
    // Here the kernel's structure is the C library's.
    return (int)syscall(SYS_fstat, fd, status);
#else
    return fstat(fd, status);
#endif
}

#endif
