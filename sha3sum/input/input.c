// SPDX-License-Identifier: MIT
#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdalign.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <unistd.h>

#include "change.h"
#include "descriptor.h"
#include "mapping.h"
#include "output/progress.h"

enum {
    // How much of a file is mapped at once. All of that counts as the command's resident memory.
    WINDOW_BYTES = 8 << 20,
    // How much of a file goes to libsha3pl in one call; progress is shown between calls. The
    // library itself works in pieces of this size, so cutting here costs nothing.
    PIECE_BYTES = 16 << 20,
    // Below this, a read costs less than mapping the file or handing it over.
    MIN_LARGE_BYTES = 64 << 10,
    BUFFER_BYTES = 256 << 10,
    BUFFER_ALIGNMENT = 4096,
    STAT_BLOCK_BYTES = 512,
};

static bool is_large(const struct input *input)
{
    return S_ISREG(input->status.st_mode) && input->status.st_size >= MIN_LARGE_BYTES &&
           input->start == 0;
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
        // The kernel reports a mapped page that it cannot read as EFAULT, which would mislead.
        if (!mapping_close() || error == -EFAULT) {
            return -EIO;
        }
        if (error) {
            return error;
        }
        offset += (off_t)length;
        progress_add(length);
    }
    return lseek(fd, offset, SEEK_SET) < 0 ? -errno : 0;
}

// Has the hasher itself read the first `size` bytes, and seeks past those that it took.
static int absorb_handed_over(struct hasher *hasher, int fd, off_t size)
{
    off_t offset = 0;

    while (offset < size) {
        size_t length = size - offset < PIECE_BYTES ? (size_t)(size - offset) : PIECE_BYTES;
        int error = hasher->absorb_file(hasher, fd, (uint64_t)offset, length);

        // The file is shorter than its size said, or is changing. None of this piece was absorbed,
        // so the caller can go on from here with plain reads.
        if (error == -ENODATA) {
            break;
        }
        if (error) {
            return error;
        }
        offset += (off_t)length;
        progress_add(length);
    }
    return lseek(fd, offset, SEEK_SET) < 0 ? -errno : 0;
}

// Absorbs what it can of a large file without copying it, and seeks past that.
static int absorb_large(struct hasher *hasher, int fd, const struct stat *status)
{
    if (hasher->absorb_file) {
        return absorb_handed_over(hasher, fd, status->st_size);
    }
    // A file with holes is read, not mapped, because tmpfs would allocate memory for each hole.
    // This also leaves out the files of /proc and /sys, which have no blocks.
    bool has_holes = status->st_blocks < status->st_size / STAT_BLOCK_BYTES;

    return has_holes ? 0 : absorb_mapped(hasher, fd, status->st_size);
}

// Reads until the buffer is full or the file ends, so that short reads do not become short jobs.
static ssize_t read_fully(const struct input *input, uint8_t *buffer, size_t size)
{
    // Once a stored file has given its whole size, another read to see its end is not needed:
    // change_since will notice if it has grown. The sizes in /proc and /sys cannot be relied on.
    bool is_stored = S_ISREG(input->status.st_mode) && input->status.st_blocks > 0;
    off_t whole = is_stored && input->status.st_size > 0 ? input->status.st_size : -1;
    size_t filled = 0;

    while (filled < size && (off_t)filled != whole) {
        ssize_t count = descriptor_read(input->fd, buffer + filled, size - filled);

        if (count < 0) {
            return count;
        }
        if (count == 0) {
            break;
        }
        filled += (size_t)count;
        progress_add((uint64_t)count);
    }
    return (ssize_t)filled;
}

static int absorb_to_end(const struct input *input, enum mode mode, struct hasher *const *hashers,
                         size_t count)
{
    alignas(BUFFER_ALIGNMENT) static uint8_t buffer[BUFFER_BYTES];
    struct filter filter = {.mode = mode};
    ssize_t filled = sizeof(buffer);
    int error = 0;

    while (!error && filled == sizeof(buffer)) {
        filled = read_fully(input, buffer, sizeof(buffer));
        if (filled < 0) {
            return (int)filled;
        }
        size_t size = filter_apply(&filter, buffer, (size_t)filled);

        for (size_t i = 0; i < count && size && !error; i++) {
            error = hashers[i]->absorb(hashers[i], buffer, size);
        }
    }
    for (size_t i = 0; i < count && filter.bit_count && !error; i++) {
        error = hashers[i]->absorb_last_bits(hashers[i], filter.bits, filter.bit_count);
    }
    return error;
}

// The input's size, for the progress line; 0 if it is unknown.
static uint64_t expected_size(const struct input *input)
{
    uint64_t size = 0;

    if (S_ISBLK(input->status.st_mode)) {
        return ioctl(input->fd, BLKGETSIZE64, &size) == 0 ? size : 0;
    }
    return S_ISREG(input->status.st_mode) ? (uint64_t)input->status.st_size : 0;
}

int input_open(struct input *input, const char *name)
{
    bool is_standard = strcmp(name, "-") == 0;

    input->name = name;
    input->was_read = false;
    input->fd = is_standard ? STDIN_FILENO : open(name, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (input->fd < 0) {
        return errno;
    }
    int error = descriptor_status(input->fd, &input->status) == 0 ? 0 : errno;

    if (!error && S_ISDIR(input->status.st_mode)) {
        error = EISDIR;
    }
    if (error) {
        input_close(input);
        return error;
    }
    input->start =
        is_standard && S_ISREG(input->status.st_mode) ? lseek(input->fd, 0, SEEK_CUR) : 0;
    return 0;
}

bool input_can_repeat(const struct input *input)
{
    return input->fd != STDIN_FILENO &&
           (S_ISREG(input->status.st_mode) || S_ISBLK(input->status.st_mode));
}

// One pass over the input. For a regular file, `change` says what happened to it meanwhile.
static const char *hash_once(struct input *input, enum mode mode, struct hasher *const *hashers,
                             size_t count, int *change)
{
    int error = input->was_read && lseek(input->fd, input->start, SEEK_SET) < 0 ? -errno : 0;

    input->was_read = true;
    progress_begin(input->name, expected_size(input));
    for (size_t i = 0; i < count && !error; i++) {
        error = hashers[i]->begin(hashers[i]);
    }
    if (!error && count == 1 && mode_is_verbatim(mode) && is_large(input)) {
        error = absorb_large(hashers[0], input->fd, &input->status);
    }
    if (!error) {
        error = absorb_to_end(input, mode, hashers, count);
    }
    *change =
        S_ISREG(input->status.st_mode) ? change_since(input->fd, &input->status) : CHANGE_NONE;
    // Cutting a file short makes reading it fail, and is then the more useful cause to give.
    if (error && *change != CHANGE_SHRANK) {
        return strerror(-error);
    }
    const char *failure = change_message(*change);

    for (size_t i = 0; i < count && !failure && !error; i++) {
        error = hashers[i]->finish(hashers[i]);
    }
    return failure || !error ? failure : strerror(-error);
}

const char *input_hash(struct input *input, enum mode mode, struct hasher *const *hashers,
                       size_t count)
{
    const mode_t kind = input->status.st_mode;
    bool shows_changes = !S_ISREG(kind) || change_make_visible(input->fd, &input->status);
    int change = CHANGE_NONE;

    // If the input is being typed, a progress line would overwrite it.
    if (S_ISCHR(kind) && isatty(input->fd)) {
        progress_disable();
    }
    const char *failure = hash_once(input, mode, hashers, count, &change);

    if (failure || (shows_changes && change == CHANGE_NONE)) {
        return failure;
    }
    // The timestamps cannot tell whether the file was written, so see if a second pass agrees.
    uint8_t first[HASHER_PEEK_BYTES] = {0};
    uint8_t second[HASHER_PEEK_BYTES] = {0};

    hashers[0]->peek(hashers[0], first);
    failure = hash_once(input, mode, hashers, count, &change);
    if (failure) {
        return failure;
    }
    hashers[0]->peek(hashers[0], second);
    return memcmp(first, second, sizeof(first)) == 0 ? NULL : change_message(CHANGE_WRITTEN);
}

void input_close(struct input *input)
{
    if (input->fd != STDIN_FILENO) {
        close(input->fd);
    }
}
