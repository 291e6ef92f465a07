// SPDX-License-Identifier: MIT
#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdalign.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mapping.h"

enum {
    // A window counts as resident memory.
    WINDOW_BYTES = 8 << 20,
    // Below this, a read costs less than mapping the file or handing it over.
    MIN_LARGE_BYTES = 64 << 10,
    BUFFER_BYTES = 256 << 10,
    BUFFER_ALIGNMENT = 4096,
    STAT_BLOCK_BYTES = 512,
};

static bool is_large(int fd, const struct stat *status)
{
    return S_ISREG(status->st_mode) && status->st_size >= MIN_LARGE_BYTES &&
           lseek(fd, 0, SEEK_CUR) == 0;
}

// Absorbs as much of the first `size` bytes as can be mapped, and seeks past them.
static int absorb_mapped(struct hasher *hasher, int fd, off_t size)
{
    off_t offset = 0;

    while (offset < size) {
        size_t length = size - offset < WINDOW_BYTES ? (size_t)(size - offset) : WINDOW_BYTES;
        const uint8_t *window = mapping_open(fd, offset, length);

        if (!window) {
            break;
        }
        int error = hasher->absorb(hasher, window, length);
        // To the kernel, a page that cannot be read is a bad address.
        if (!mapping_close() || error == -EFAULT) {
            return -EIO;
        }
        if (error) {
            return error;
        }
        offset += (off_t)length;
    }
    return lseek(fd, offset, SEEK_SET) < 0 ? -errno : 0;
}

// Absorbs what it can of a large file without copying it, and seeks past that.
static int absorb_large(struct hasher *hasher, int fd, const struct stat *status)
{
    if (!hasher->absorb_file) {
        // Mapping a hole in tmpfs would allocate it. Files of /proc and /sys have no blocks either.
        bool has_holes = status->st_blocks < status->st_size / STAT_BLOCK_BYTES;

        return has_holes ? 0 : absorb_mapped(hasher, fd, status->st_size);
    }
    int error = hasher->absorb_file(hasher, fd, (uint64_t)status->st_size);

    // The size was not the file's true one. Nothing has been absorbed, so reading can start over.
    if (error == -ENODATA) {
        return 0;
    }
    if (error) {
        return error;
    }
    return lseek(fd, status->st_size, SEEK_SET) < 0 ? -errno : 0;
}

// Reads until the buffer is full or the file ends, so that short reads do not become short jobs.
static ssize_t read_fully(int fd, uint8_t *buffer, size_t size)
{
    size_t filled = 0;

    while (filled < size) {
        ssize_t count = read(fd, buffer + filled, size - filled);

        if (count == 0) {
            break;
        }
        if (count > 0) {
            filled += (size_t)count;
        } else if (errno != EINTR) {
            return -errno;
        }
    }
    return (ssize_t)filled;
}

static int absorb_to_end(struct hasher *hasher, int fd)
{
    alignas(BUFFER_ALIGNMENT) static uint8_t buffer[BUFFER_BYTES];

    for (;;) {
        ssize_t count = read_fully(fd, buffer, sizeof(buffer));

        if (count <= 0) {
            return (int)count;
        }
        int error = hasher->absorb(hasher, buffer, (size_t)count);
        if (error || (size_t)count < sizeof(buffer)) {
            return error;
        }
    }
}

static const char *hash_descriptor(struct hasher *hasher, int fd)
{
    struct stat before;
    struct stat after;

    if (fstat(fd, &before) != 0) {
        return strerror(errno);
    }
    if (S_ISDIR(before.st_mode)) {
        return strerror(EISDIR);
    }

    int error = hasher->begin(hasher);
    if (!error && is_large(fd, &before)) {
        error = absorb_large(hasher, fd, &before);
    }
    if (!error) {
        error = absorb_to_end(hasher, fd);
    }

    // What was absorbed is then neither the old file nor the new one.
    if (fstat(fd, &after) != 0) {
        return strerror(errno);
    }
    if (S_ISREG(before.st_mode) && after.st_size < before.st_size) {
        return "File shrank while it was read";
    }

    if (!error) {
        error = hasher->finish(hasher);
    }
    return error ? strerror(-error) : NULL;
}

const char *input_hash(struct hasher *hasher, const char *name)
{
    if (strcmp(name, "-") == 0) {
        return hash_descriptor(hasher, STDIN_FILENO);
    }

    int fd = open(name, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0) {
        return strerror(errno);
    }
    const char *failure = hash_descriptor(hasher, fd);
    close(fd);
    return failure;
}
