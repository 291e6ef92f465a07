// SPDX-License-Identifier: MIT
// The driver keeps nothing between calls, so all threads, and a child of fork, share one descriptor
// without a lock.
//
// The program may close that descriptor, and its number may then be given to any other file. So we
// only ever make our own ioctls on it, and never close it once other threads can have seen it.
#include "link.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sha3pl.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "open.h"

// How many permutations software does in the accelerator's place before we look again. The wait
// doubles each time, since looking can make the kernel run modprobe.
#define FIRST_PATIENCE (1U << 15)
#define LAST_PATIENCE (1U << 21)

struct link_state sha3pl_link = {.link = LINK_UNPROBED};

static atomic_size_t missed;
static atomic_size_t patience = FIRST_PATIENCE;

// Returns 0 if an accelerator answers on `fd`, else an errno.
static int get_info(int fd, struct sha3pl_info *info)
{
    *info = (struct sha3pl_info){.size = sizeof(*info)};
    if (ioctl(fd, SHA3PL_IOC_INFO, info) < 0) {
        return errno;
    }
    return info->magic == SHA3PL_INFO_MAGIC ? 0 : ENOTTY;
}

static int learn_offer(int fd)
{
    struct sha3pl_info info;
    int error = get_info(fd, &info);

    if (!error) {
        sha3pl_link.opcodes = info.opcodes;
        sha3pl_link.schemes = info.schemes;
    }
    return error;
}

// Keeps a new descriptor if the accelerator answers on it. It is moved above the standard streams,
// where a program that has closed those would print into it. Takes and gives an errno negated too.
static int adopt(int fd)
{
    if (fd < 0) {
        return fd;
    }
    int result = -learn_offer(fd);

    if (result == 0 && fd > STDERR_FILENO) {
        return fd;
    }
    if (result == 0) {
        result = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        result = result < 0 ? -errno : result;
    }
    close(fd);
    return result;
}

static bool is_temporary(int error)
{
    return error == EMFILE || error == ENFILE || error == ENOMEM || error == ENOBUFS ||
           error == EINTR;
}

// Learning this from socket() would take milliseconds, as the kernel first runs modprobe.
static bool kernel_lacks_af_alg(void)
{
    struct sha3pl_info info;
    int fd = sha3pl_open_device();

    if (fd < 0) {
        return false;
    }
    bool answered = get_info(fd, &info) == 0;

    close(fd);
    return answered && info.flags & SHA3PL_INFO_NO_AF_ALG;
}

static long find_route(void)
{
    // A socket for any algorithm takes jobs of every kind.
    int fd = kernel_lacks_af_alg() ? -EAFNOSUPPORT : adopt(sha3pl_open_socket("xof", "shake256"));

    if (fd >= 0) {
        return 2L * fd;
    }
    sha3pl_link.af_alg_error = -fd;
    fd = adopt(sha3pl_open_device());
    if (fd >= 0) {
        return 2L * fd + 1;
    }
    sha3pl_link.device_error = -fd;
    return is_temporary(sha3pl_link.af_alg_error) || is_temporary(-fd) ? LINK_UNPROBED
                                                                       : LINK_NO_ROUTE;
}

long sha3pl_link_probe(long current)
{
    int cancel_state;

    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    long found = find_route();

    if (!atomic_compare_exchange_strong(&sha3pl_link.link, &current, found)) {
        // Another thread was first, so its link is the one to use.
        if (found >= 0) {
            close(link_descriptor(found));
        }
        found = current;
    }
    pthread_setcancelstate(cancel_state, NULL);
    return found;
}

int sha3pl_link_ask(long link)
{
    return learn_offer(link_descriptor(link));
}

bool sha3pl_link_is_lost(int error)
{
    return error && error != ENODEV && error != ENOMEM;
}

void sha3pl_link_forget(long link)
{
    atomic_compare_exchange_strong(&sha3pl_link.link, &link, LINK_UNPROBED);
}

// Threads that race here at worst look a little early or late. Where hardware is required, the work
// is about to fail, and no look costs as much as that.
long sha3pl_link_missed(long link, size_t permutations)
{
    if (link == LINK_UNPROBED ||
        (atomic_fetch_add(&missed, permutations) < patience && !sha3pl_hardware_required())) {
        return link;
    }
    missed = permutations;
    patience = patience < LAST_PATIENCE ? 2 * patience : LAST_PATIENCE;
    if (link == LINK_NO_ROUTE || sha3pl_link_is_lost(sha3pl_link_ask(link))) {
        return sha3pl_link_probe(link);
    }
    return link;
}
