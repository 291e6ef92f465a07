// SPDX-License-Identifier: MIT
#include "change.h"

#include <stdint.h>
#include <string.h>
#include <sys/vfs.h>
#include <time.h>

#include "descriptor.h"

enum {
    MICROSECONDS_A_SECOND = 1000000,
    // Some file systems round their timestamps down to a multiple of these.
    FAT_STEP_US = 2 * MICROSECONDS_A_SECOND,
    EXFAT_STEP_US = 10000,
    // Two ticks of the slowest kernel clock, which has 100 a second.
    LONGEST_WAIT_US = 20000,
    NAP_US = 200,
    // A write to a smaller file is over too soon to be worth three system calls.
    MIN_SLOW_WRITE_BYTES = 64 << 10,
};

static int64_t microseconds(struct timespec time)
{
    return (int64_t)time.tv_sec * MICROSECONDS_A_SECOND + time.tv_nsec / 1000;
}

// The clock that Linux stamps files with. It moves only at each tick, every 1 to 10 ms.
static int64_t file_clock_us(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return microseconds(now);
}

// No call tells how a file system rounds its timestamps, so judge by how round this one is.
static int64_t step_us(struct timespec stamp)
{
    if (stamp.tv_nsec == 0) {
        return FAT_STEP_US;
    }
    return stamp.tv_nsec % (EXFAT_STEP_US * 1000L) == 0 ? EXFAT_STEP_US : 1;
}

// A file of /proc, /sys or the like is made up as it is read, and its timestamps mean nothing. It
// takes no space, on a file system that has none.
static bool is_generated(int fd, const struct stat *status)
{
    struct statfs system;

    return status->st_blocks == 0 && fstatfs(fd, &system) == 0 && system.f_blocks == 0;
}

// A write stamps the file as it starts, so one that is still copying will leave no further trace.
// It holds the file's lock, which tmpfs and ext4 also take for SEEK_DATA, so that call waits for
// it.
static void await_write_under_way(int fd)
{
    off_t position = lseek(fd, 0, SEEK_CUR);

    if (position >= 0 && lseek(fd, position, SEEK_DATA) > position) {
        lseek(fd, position, SEEK_SET);
    }
}

// Waits until a write would get a later timestamp than the file has.
static bool await_later_stamp(int fd, const struct stat *before)
{
    // The last reading is kept, since it is late enough for nearly every file.
    static int64_t now;
    const int64_t stamp = microseconds(before->st_ctim);
    const int64_t later = stamp + step_us(before->st_ctim);

    while (now < later) {
        now = file_clock_us();
        // A write also shows if the file is dated in the future, as on a board with no clock.
        if (now >= later || stamp - now > LONGEST_WAIT_US || is_generated(fd, before)) {
            break;
        }
        if (later - now > LONGEST_WAIT_US) {
            return false;
        }
        usleep(NAP_US);
    }
    return true;
}

bool change_make_visible(int fd, const struct stat *before)
{
    bool is_visible = await_later_stamp(fd, before);

    if (before->st_size >= MIN_SLOW_WRITE_BYTES) {
        await_write_under_way(fd);
    }
    return is_visible;
}

static bool is_same_time(struct timespec first, struct timespec second)
{
    return first.tv_sec == second.tv_sec && first.tv_nsec == second.tv_nsec;
}

int change_since(int fd, const struct stat *before)
{
    struct stat after;

    if (descriptor_status(fd, &after) != 0) {
        return -errno;
    }
    if (after.st_size != before->st_size) {
        return after.st_size < before->st_size ? CHANGE_SHRANK : CHANGE_WRITTEN;
    }
    bool is_modified = !is_same_time(after.st_mtim, before->st_mtim);

    if ((!is_modified && is_same_time(after.st_ctim, before->st_ctim)) ||
        is_generated(fd, &after)) {
        return CHANGE_NONE;
    }
    return is_modified ? CHANGE_WRITTEN : CHANGE_POSSIBLE;
}

const char *change_message(int change)
{
    switch (change) {
    case CHANGE_NONE:
    case CHANGE_POSSIBLE:
        return NULL;
    case CHANGE_WRITTEN:
        return "File changed while it was read";
    case CHANGE_SHRANK:
        return "File shrank while it was read";
    default:
        return strerror(-change);
    }
}
