// SPDX-License-Identifier: MIT
// Preloaded into sha3sum, this makes the file named "victim" misbehave at an exact moment:
//   FAULT=short    it cannot be mapped, and reads are short or interrupted
//   FAULT=eio      it cannot be mapped, and the second read fails
//   FAULT=cut      it cannot be mapped, and is cut to CUT_TO bytes after the first read
//   FAULT=cutmap   it is cut to CUT_TO bytes once mapped
//   FAULT=regrow   as cutmap, but it has its old size again by the time it is unmapped
//   FAULT=remap    only its first window can be mapped
//   FAULT=flicker  it is cut to CUT_TO bytes during each sendmsg, until one has noticed
// With REPORT_PEAK set, it prints the peak of resident memory at exit.
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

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

ssize_t read(int fd, void *buf, size_t nbytes)
{
    static size_t calls;

    if (!is_victim(fd)) {
        return syscall(SYS_read, fd, buf, nbytes);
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
    return syscall(SYS_read, fd, buf, nbytes < limit ? nbytes : limit);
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
