// SPDX-License-Identifier: MIT
// Preloaded into sha3sum, this makes the file named "victim" misbehave at an exact moment:
//   FAULT=short    it cannot be mapped, and reads are short (READ_BYTES, if set) or interrupted
//   FAULT=eio      it cannot be mapped, and the second read fails
//   FAULT=cut      it cannot be mapped, and is cut to CUT_TO bytes after the first read
//   FAULT=cutmap   it is cut to CUT_TO bytes once mapped
//   FAULT=regrow   as cutmap, but it has its old size again by the time it is unmapped
//   FAULT=remap    only its first window can be mapped
//   FAULT=flicker  it is cut to CUT_TO bytes during each sendmsg, until one has noticed
// Handing the file to the driver counts as mapping it, for the length of that call.
// With REPORT_PEAK set, it prints the peak of resident memory at exit.
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include "../driver/uapi/linux/sha3pl.h"

static const char victim[] = "victim";
static off_t size_before_cut;

static bool fault_is(const char *name)
{
    const char *fault = getenv("FAULT");

    return fault && strcmp(fault, name) == 0;
}

static bool is_victim(int fd)
{
    struct stat opened;
    struct stat named;

    return fstat(fd, &opened) == 0 && stat(victim, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

static void cut_victim(void)
{
    const char *size = getenv("CUT_TO");
    struct stat status;

    if (!size || stat(victim, &status) != 0 || truncate(victim, strtol(size, NULL, 10)) != 0) {
        abort();
    }
    size_before_cut = status.st_size;
}

static void regrow_victim(void)
{
    if (truncate(victim, size_before_cut) != 0) {
        abort();
    }
}

// An offset of -1 is the file's own.
static ssize_t read_at(int fd, void *buf, size_t nbytes, off64_t offset)
{
    static size_t calls;
    struct iovec piece = {buf, nbytes};

    if (!is_victim(fd)) {
        return preadv64v2(fd, &piece, 1, offset, 0);
    }
    calls++;
    if ((fault_is("short") && calls % 7 == 0) || (fault_is("eio") && calls == 2)) {
        errno = fault_is("eio") ? EIO : EINTR;
        return -1;
    }
    if (fault_is("cut") && calls == 2) {
        cut_victim();
    }

    size_t limit = fault_is("short") ? 1 + calls * calls % 1009 : nbytes;
    const char *chosen = getenv("READ_BYTES");

    limit = chosen ? strtoul(chosen, NULL, 10) : limit;
    piece.iov_len = nbytes < limit ? nbytes : limit;
    return preadv64v2(fd, &piece, 1, offset, 0);
}

ssize_t read(int fd, void *buf, size_t nbytes)
{
    return read_at(fd, buf, nbytes, -1);
}

ssize_t pread64(int fd, void *buf, size_t nbytes, off64_t offset)
{
    return read_at(fd, buf, nbytes, offset);
}

static bool hands_over_victim(unsigned long request, const struct sha3pl_batch *batch)
{
    if (request != SHA3PL_IOC_RUN) {
        return false;
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the driver's interface holds it as a number
    const struct sha3pl_job *job = (const struct sha3pl_job *)(uintptr_t)batch->jobs;

    return job->flags & SHA3PL_JOB_FILE && is_victim(job->fd);
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list rest;

    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (!hands_over_victim(request, argument)) {
        return (int)syscall(SYS_ioctl, fd, request, argument);
    }
    if (!fault_is("cutmap") && !fault_is("regrow")) {
        errno = EINVAL;
        return -1;
    }
    cut_victim();
    int result = (int)syscall(SYS_ioctl, fd, request, argument);
    if (fault_is("regrow")) {
        regrow_victim();
    }
    return result;
}

void *mmap64(void *addr, size_t len, int prot, int flags, int fd, off64_t offset)
{
    bool cuts = fault_is("cutmap") || fault_is("regrow");
    bool maps = cuts || fault_is("flicker") || (fault_is("remap") && offset == 0);

    if (is_victim(fd) && !maps) {
        errno = ENODEV;
        return MAP_FAILED;
    }

    void *mapping = mmap(addr, len, prot, flags, fd, offset);
    if (is_victim(fd) && cuts) {
        cut_victim();
    }
    return mapping;
}

int munmap(void *addr, size_t len)
{
    if (fault_is("regrow") && size_before_cut) {
        regrow_victim();
    }
    return (int)syscall(SYS_munmap, addr, len);
}

ssize_t sendmsg(int fd, const struct msghdr *message, int flags)
{
    static bool noticed;
    bool is_data = message->msg_name == NULL;

    if (!fault_is("flicker") || noticed || !is_data) {
        return syscall(SYS_sendmsg, fd, message, flags);
    }
    cut_victim();
    ssize_t sent = syscall(SYS_sendmsg, fd, message, flags);
    noticed = sent != (ssize_t)message->msg_iov[0].iov_len;
    regrow_victim();
    return sent;
}

__attribute__((destructor)) static void report_peak(void)
{
    char line[128];
    FILE *status = getenv("REPORT_PEAK") ? fopen("/proc/self/status", "re") : NULL;

    if (!status) {
        return;
    }
    while (fgets(line, sizeof(line), status)) {
        if (strstr(line, "VmHWM:")) {
            fputs(line, stderr);
        }
    }
    fclose(status);
}
