// SPDX-License-Identifier: MIT
// A library to preload. It stands between libsha3pl and the system, and brings about on request
// what is otherwise rare or a matter of timing. A script calls the meddler_ functions.
#include <dlfcn.h>
#include <errno.h>
#include <linux/sha3pl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// Set by the script, through dlsym.
uint32_t meddler_hidden_opcodes; // The driver seems to lack these, and refuses jobs that have them.
int meddler_batch_error;         // Batches and areas are refused with this errno.
int meddler_no_aligned_memory;   // posix_memalign fails.
int meddler_cut; // The file loses this many bytes during the next read, which gives zeros for them.
int meddler_regrow; // And gets them back at once.
int meddler_append; // The file gains a byte after each read.

// Read by the script: how many batches came with a hidden opcode.
int meddler_hidden_batches;

static int refusal_of(unsigned long request, const struct sha3pl_batch *batch)
{
    if (request == SHA3PL_IOC_RUN) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        const struct sha3pl_job *job = (const struct sha3pl_job *)(uintptr_t)batch->jobs;

        if (meddler_hidden_opcodes >> job->opcode & 1) {
            meddler_hidden_batches++;
            return EOPNOTSUPP;
        }
    }
    return request == SHA3PL_IOC_INFO || request == SHA3PL_IOC_COLLECT ? 0 : meddler_batch_error;
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;

    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    int refusal = refusal_of(request, argument);

    va_end(arguments);
    if (refusal) {
        errno = refusal;
        return -1;
    }
    int result = (int)syscall(SYS_ioctl, fd, request, argument);

    if (request == SHA3PL_IOC_INFO && result == 0) {
        ((struct sha3pl_info *)argument)->opcodes &= ~meddler_hidden_opcodes;
    }
    return result;
}

int posix_memalign(void **memptr, size_t alignment, size_t size)
{
    *memptr = meddler_no_aligned_memory ? NULL : aligned_alloc(alignment, size);
    return *memptr ? 0 : ENOMEM;
}

// For a read that reaches the file's end.
static void cut(int fd, uint8_t *end, off_t size)
{
    uint8_t *lost = end - meddler_cut;

    if (ftruncate(fd, size - meddler_cut) != 0 ||
        (meddler_regrow && pwrite(fd, lost, meddler_cut, size - meddler_cut) != meddler_cut)) {
        abort();
    }
    memset(lost, 0, meddler_cut);
    meddler_cut = 0;
}

ssize_t pread(int fd, void *buf, size_t nbytes, off_t offset)
{
    ssize_t (*real)(int, void *, size_t, off_t) = dlsym(RTLD_NEXT, "pread64");
    ssize_t count = real(fd, buf, nbytes, offset);

    if (meddler_cut) {
        cut(fd, (uint8_t *)buf + count, offset + count);
    }
    if (meddler_append && pwrite(fd, "+", 1, lseek(fd, 0, SEEK_END)) != 1) {
        abort();
    }
    return count;
}
