// SPDX-License-Identifier: MIT
// Absorbs part of a file: by the driver, straight from the page cache, or else by reading it.
#include "file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/secret.h"
#include "dispatch.h"

// The accelerator idles between calls; but a signal, which restarts one, should not cost much.
#define PIECE_BYTES ((size_t)16 << 20)
#define BUFFER_BYTES ((size_t)256 << 10)

static int absorb_by_reading(struct sponge *sponge, int fd, uint64_t offset, size_t len)
{
    size_t size = len < BUFFER_BYTES ? len : BUFFER_BYTES;
    uint8_t *buffer = malloc(size);
    int result = buffer ? 0 : -ENOMEM;

    while (len && result == 0) {
        ssize_t count = pread(fd, buffer, len < size ? len : size, (off_t)offset);

        if (count > 0) {
            dispatch_absorb(sponge, buffer, count);
            offset += count;
            len -= count;
        } else if (count == 0 || errno != EINTR) {
            result = count == 0 ? -ENODATA : -errno;
        }
    }
    if (buffer) {
        secret_wipe(buffer, size);
    }
    free(buffer);
    return result;
}

int sha3pl_file_absorb(struct sponge *sponge, int fd, uint64_t offset, uint64_t len)
{
    struct sponge progress = *sponge;
    int saved_errno = errno;
    int result = 0;

    while (len && result == 0) {
        size_t piece = len < PIECE_BYTES ? len : PIECE_BYTES;

        if (!sha3pl_dispatch_file(&progress, fd, offset, piece)) {
            result = absorb_by_reading(&progress, fd, offset, piece);
        }
        offset += piece;
        len -= piece;
    }
    if (result == 0) {
        *sponge = progress;
    }
    secret_wipe(&progress, sizeof(progress));
    sha3pl_wipe_stack();
    errno = saved_errno;
    return result;
}
