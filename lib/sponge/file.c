// SPDX-License-Identifier: MIT
// Absorbs part of a file: by the driver, straight from the page cache, or else by reading it.
#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdalign.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/secret.h"
#include "dispatch.h"

// What one call to the driver takes. Longer pieces leave the accelerator idle less often, but a
// signal makes the driver give a piece up, and it must then be read.
#define PIECE_BYTES ((size_t)16 << 20)
#define BUFFER_BYTES ((size_t)256 << 10)
// What O_DIRECT asks of a buffer's address, and the least that we assume of offsets and lengths.
#define PAGE_BYTES ((size_t)4096)

struct range {
    int fd;
    uint64_t offset;
    uint64_t len;
};

static size_t round_up(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

// A descriptor with O_DIRECT takes only reads of whole blocks. Any other takes single bytes.
static size_t unit_of_reading(int fd, const struct stat *status)
{
    size_t block = (size_t)status->st_blksize;
    int flags = fcntl(fd, F_GETFL);

    if (flags < 0 || !(flags & O_DIRECT)) {
        return 1;
    }
    return block > PAGE_BYTES && BUFFER_BYTES % block == 0 ? block : PAGE_BYTES;
}

// Reads the whole units that cover the range, and absorbs the range's own bytes of them. `size` is
// the buffer's, and a multiple of `unit`.
static int absorb_through(struct sponge *sponge, struct range range, uint8_t *buffer, size_t size,
                          size_t unit)
{
    int result = 0;

    while (range.len && result == 0) {
        size_t skipped = range.offset % unit;
        size_t wanted = smaller(round_up(skipped + range.len, unit), size);
        ssize_t count = pread(range.fd, buffer, wanted, (off_t)(range.offset - skipped));

        if (count > (ssize_t)skipped) {
            size_t taken = smaller(count - skipped, range.len);

            dispatch_absorb(sponge, buffer + skipped, taken);
            range.offset += taken;
            range.len -= taken;
        } else if (count >= 0 || errno != EINTR) {
            result = count >= 0 ? -ENODATA : -errno;
        }
    }
    secret_wipe(buffer, size);
    return result;
}

static __attribute__((noinline)) int absorb_through_stack(struct sponge *sponge, struct range range,
                                                          size_t unit)
{
    alignas(PAGE_BYTES) uint8_t buffer[PAGE_BYTES];
    int result = absorb_through(sponge, range, buffer, sizeof(buffer), smaller(unit, PAGE_BYTES));

    // The wipe at the end of the whole call does not reach below this buffer.
    sha3pl_wipe_stack();
    return result;
}

// The large buffer only saves system calls. Without memory for it, a page of the stack serves.
static int absorb_by_reading(struct sponge *sponge, struct range piece, const struct stat *status)
{
    size_t unit = unit_of_reading(piece.fd, status);
    size_t size = smaller(round_up(piece.offset % unit + piece.len, unit), BUFFER_BYTES);
    void *buffer = NULL;

    if (posix_memalign(&buffer, unit > 1 ? PAGE_BYTES : sizeof(void *), size) != 0) {
        return absorb_through_stack(sponge, piece, unit);
    }
    int result = absorb_through(sponge, piece, buffer, size, unit);

    free(buffer);
    return result;
}

static int absorb_range(struct sponge *sponge, struct range range, const struct stat *status)
{
    int result = 0;

    while (range.len && result == 0) {
        const struct range piece = {range.fd, range.offset,
                                    range.len < PIECE_BYTES ? range.len : PIECE_BYTES};

        if (!sha3pl_dispatch_file(sponge, piece.fd, piece.offset, piece.len)) {
            result = absorb_by_reading(sponge, piece, status);
        }
        range.offset += piece.len;
        range.len -= piece.len;
    }
    return result;
}

// Absorbs the range, and says in `changed` whether the file was written or cut meanwhile.
//
// Reading does not show that: if a file is cut while a read copies its last page, the read
// succeeds, with zeros for the bytes that were cut off. The kernel sets the new size before it
// writes those zeros, so asking for the size afterwards does show it.
static int absorb_and_watch(struct sponge *sponge, struct range range, bool *changed)
{
    struct stat before;
    struct stat after;
    int result = fstat(range.fd, &before) == 0 ? absorb_range(sponge, range, &before) : -errno;

    if (result != 0 || !S_ISREG(before.st_mode)) {
        return result;
    }
    if (fstat(range.fd, &after) != 0) {
        return -errno;
    }
    *changed = after.st_size != before.st_size || after.st_mtim.tv_sec != before.st_mtim.tv_sec ||
               after.st_mtim.tv_nsec != before.st_mtim.tv_nsec;
    // A size that has stood still proves nothing: files in /proc give theirs as 0.
    return *changed && (uint64_t)after.st_size < range.offset + range.len ? -ENODATA : 0;
}

int sha3pl_file_absorb(struct sponge *sponge, int fd, uint64_t offset, uint64_t len)
{
    const struct range range = {fd, offset, len};
    struct sponge passes[] = {*sponge, *sponge};
    int saved_errno = errno;
    bool changed = false;
    int result = len ? absorb_and_watch(&passes[0], range, &changed) : 0;

    // The change may have been outside the range, as when a log grows. A second pass tells.
    if (result == 0 && changed) {
        result = absorb_and_watch(&passes[1], range, &changed);
        if (result == 0 && !secret_equal((const uint8_t *)passes[0].lanes,
                                         (const uint8_t *)passes[1].lanes, sizeof(sponge->lanes))) {
            result = -ENODATA;
        }
    }
    if (result == 0) {
        *sponge = passes[0];
    }
    secret_wipe(passes, sizeof(passes));
    sha3pl_wipe_stack();
    errno = saved_errno;
    return result;
}
