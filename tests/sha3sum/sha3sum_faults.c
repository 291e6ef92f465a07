// SPDX-License-Identifier: MIT
// Preloaded into sha3sum, this makes the file named "victim" misbehave at an exact moment:
//   FAULT=short    it cannot be mapped, and reads are short (READ_BYTES, if set) or interrupted
//   FAULT=eio      it cannot be mapped, and the second read fails
//   FAULT=cut      it cannot be mapped, and is cut to CUT_TO bytes after the first read
//   FAULT=cutmap   it is cut to CUT_TO bytes once mapped
//   FAULT=regrow   as cutmap, but it has its old size again by the time it is unmapped
//   FAULT=remap    only its first window can be mapped
//   FAULT=flicker  it is cut to CUT_TO bytes during each sendmsg, until one has noticed
//   FAULT=change   it suffers CHANGE, once, just after it is first read or mapped:
//                  rewrite, append, backdate (a rewrite with its time put back), chmod or replace
// With FRESH set, it is touched as sha3sum starts, at the beginning of a tick of the clock.
// With FAT set, fstat gives it one timestamp in whole seconds, whatever happens to it.
// Handing the file to the driver counts as mapping it, for the length of that call.
// With REFUSE set, every batch call fails with that errno.
// With REPORT_PEAK set, it prints the peak of resident memory at exit.
#include <errno.h>
#include <fcntl.h>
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
#include <time.h>
#include <unistd.h>

#include "../../driver/uapi/linux/sha3pl.h"

static const char victim[] = "victim";
static off_t size_before_cut;
static struct timespec started;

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

// Changes both ends, so that a reader that is between them gets neither version.
static bool rewrite(int fd, off_t size)
{
    return pwrite(fd, "<", 1, 0) == 1 && pwrite(fd, ">", 1, size - 1) == 1;
}

static bool apply_change(const char *change, int fd, const struct stat *old)
{
    if (strcmp(change, "rewrite") == 0) {
        return rewrite(fd, old->st_size);
    }
    if (strcmp(change, "append") == 0) {
        return pwrite(fd, ">", 1, old->st_size) == 1;
    }
    if (strcmp(change, "backdate") == 0) {
        return rewrite(fd, old->st_size) &&
               futimens(fd, (struct timespec[]){old->st_atim, old->st_mtim}) == 0;
    }
    if (strcmp(change, "chmod") == 0) {
        return fchmod(fd, S_IRUSR | S_IWUSR) == 0;
    }
    return strcmp(change, "replace") == 0 && rename("replacement", victim) == 0;
}

static void change_victim(void)
{
    static bool changed;
    const char *change = getenv("CHANGE");
    struct stat old;

    if (changed || !change) {
        return;
    }
    int fd = open(victim, O_WRONLY | O_CLOEXEC);

    if (fd < 0 || fstat(fd, &old) != 0 || !apply_change(change, fd, &old)) {
        abort();
    }
    close(fd);
    changed = true;
}

__attribute__((constructor)) static void start(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME_COARSE, &started);
    if (!getenv("FRESH")) {
        return;
    }
    do {
        clock_gettime(CLOCK_REALTIME_COARSE, &now);
    } while (now.tv_nsec == started.tv_nsec);
    if (utimensat(AT_FDCWD, victim, NULL, 0) != 0) {
        abort();
    }
}

int fstat64(int fd, struct stat64 *buf)
{
    int result = fstatat64(fd, "", buf, AT_EMPTY_PATH);

    if (result == 0 && getenv("FAT") && is_victim(fd)) {
        buf->st_mtim = buf->st_ctim = (struct timespec){.tv_sec = started.tv_sec};
    }
    return result;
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
    ssize_t count = preadv64v2(fd, &piece, 1, offset, 0);

    change_victim();
    return count;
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
    const char *refusal = getenv("REFUSE");

    if (refusal && request == SHA3PL_IOC_RUN) {
        errno = (int)strtol(refusal, NULL, 10);
        return -1;
    }
    if (!hands_over_victim(request, argument)) {
        return (int)syscall(SYS_ioctl, fd, request, argument);
    }
    if (fault_is("change")) {
        int result = (int)syscall(SYS_ioctl, fd, request, argument);

        change_victim();
        return result;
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
    bool maps =
        cuts || fault_is("flicker") || fault_is("change") || (fault_is("remap") && offset == 0);

    if (is_victim(fd) && !maps) {
        errno = ENODEV;
        return MAP_FAILED;
    }

    void *mapping = mmap(addr, len, prot, flags, fd, offset);
    if (is_victim(fd) && cuts) {
        cut_victim();
    }
    if (is_victim(fd)) {
        change_victim();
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
