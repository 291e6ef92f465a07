// SPDX-License-Identifier: MIT
// The batch call keeps nothing between calls, so all threads, and a child of fork, share one
// descriptor without a lock.
//
// The program may close that descriptor, and its number may become anything. So it is used for our
// own ioctls alone, and once published it is never closed, only forgotten.
#include "channel.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/if_alg.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "policy.h"

#define DEVICE_PATH "/dev/sha3pl"
#define ERROR_TEXT_MAX 96

// The channel is a descriptor, times two, plus one for the device; or one of these.
#define UNPROBED (-1)
#define NO_ROUTE (-2)

// A process with no route looks again after software has done this many permutations in the
// accelerator's place. The wait doubles, since a probe can make the kernel run modprobe.
#define FIRST_PATIENCE (1U << 15)
#define LAST_PATIENCE (1U << 21)

void (*sha3pl_channel_on_failure)(int error);

static atomic_long channel = UNPROBED;
static atomic_int af_alg_error;
static atomic_int device_error;
static atomic_size_t missed;
static atomic_size_t patience = FIRST_PATIENCE;

// The openers return a descriptor, or an errno negated.
static int open_af_alg(void)
{
    const struct sockaddr_alg address = {
        .salg_family = AF_ALG,
        .salg_type = "xof",
        .salg_name = "shake256",
    };
    int bound = socket(AF_ALG, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    int fd = -1;

    if (bound < 0) {
        return -errno;
    }
    if (bind(bound, (const struct sockaddr *)&address, sizeof(address)) == 0) {
        fd = accept4(bound, NULL, NULL, SOCK_CLOEXEC);
    }
    if (fd < 0) {
        fd = -errno;
    }
    close(bound);
    return fd;
}

static int open_device(void)
{
    int fd = open(DEVICE_PATH, O_RDWR | O_CLOEXEC | O_NOCTTY);

    return fd < 0 ? -errno : fd;
}

// 0 if an accelerator answers on `fd`, else an errno.
static int identify(int fd)
{
    struct sha3pl_info info = {.size = sizeof(info)};

    if (ioctl(fd, SHA3PL_IOC_INFO, &info) < 0) {
        return errno;
    }
    return info.magic == SHA3PL_INFO_MAGIC ? 0 : ENOTTY;
}

// Keeps a new descriptor if it works, clear of the standard streams.
static int adopt(int fd)
{
    if (fd < 0) {
        return fd;
    }
    int result = -identify(fd);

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

static bool may_pass(int error)
{
    return error == EMFILE || error == ENFILE || error == ENOMEM || error == ENOBUFS ||
           error == EINTR;
}

// Learning this from socket() takes milliseconds, as the kernel first runs modprobe.
static bool kernel_lacks_af_alg(void)
{
    struct sha3pl_info info = {.size = sizeof(info)};
    int fd = open_device();

    if (fd < 0) {
        return false;
    }
    bool answered = ioctl(fd, SHA3PL_IOC_INFO, &info) == 0 && info.magic == SHA3PL_INFO_MAGIC;

    close(fd);
    return answered && info.flags & SHA3PL_INFO_NO_AF_ALG;
}

static long find_route(void)
{
    int fd = kernel_lacks_af_alg() ? -EAFNOSUPPORT : adopt(open_af_alg());

    if (fd >= 0) {
        return 2L * fd;
    }
    af_alg_error = -fd;
    fd = adopt(open_device());
    if (fd >= 0) {
        return 2L * fd + 1;
    }
    device_error = -fd;
    return may_pass(af_alg_error) || may_pass(device_error) ? UNPROBED : NO_ROUTE;
}

static __attribute__((noinline)) long probe(long current)
{
    int cancel_state;

    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    long found = find_route();

    if (!atomic_compare_exchange_strong(&channel, &current, found)) {
        // Another thread was first.
        if (found >= 0) {
            close((int)(found / 2));
        }
        found = current;
    }
    pthread_setcancelstate(cancel_state, NULL);
    return found;
}

static long get_channel(void)
{
    long current = atomic_load_explicit(&channel, memory_order_relaxed);

    return current == UNPROBED ? probe(current) : current;
}

// For a batch that finds no route. Racing threads at worst probe a little early or late.
static __attribute__((noinline, cold)) long probe_if_due(const struct sha3pl_job *jobs,
                                                         size_t permutations)
{
    // A file comes back here as it is read, and is counted then.
    if (jobs->flags & SHA3PL_JOB_FILE || atomic_fetch_add(&missed, permutations) < patience) {
        return NO_ROUTE;
    }
    missed = permutations;
    patience = patience < LAST_PATIENCE ? 2 * patience : LAST_PATIENCE;
    return probe(NO_ROUTE);
}

bool sha3pl_channel_probed(void)
{
    return channel != UNPROBED;
}

// A stranger's file may refuse our ioctl with any errno, or even accept it.
static bool is_lost(int fd)
{
    int error = identify(fd);

    return error && error != ENODEV && error != ENOMEM;
}

static __attribute__((noinline)) void report_failure(int error)
{
    policy_count(SHA3PL_COUNT_FAILURES, 1);
    if (sha3pl_channel_on_failure) {
        sha3pl_channel_on_failure(error);
    }
}

// Runs the batch, or with a `ticket` submits it.
static inline bool start(const struct sha3pl_job *jobs, size_t count, size_t permutations,
                         uint32_t area, struct channel_ticket *ticket)
{
    struct sha3pl_batch batch = {
        .size = sizeof(batch),
        .flags = ticket ? 0 : SHA3PL_BATCH_EAGER,
        .job_size = sizeof(*jobs),
        .job_count = count,
        .jobs = (uintptr_t)jobs,
        .area = area,
    };
    int saved_errno = errno;
    bool done = false;

    for (bool may_reopen = true;; may_reopen = false) {
        long current = get_channel();

        if (current < 0) {
            current = current == NO_ROUTE ? probe_if_due(jobs, permutations) : current;
            if (current < 0) {
                break;
            }
        }
        int fd = (int)(current / 2);
        int result = ioctl(fd, ticket ? SHA3PL_IOC_SUBMIT : SHA3PL_IOC_RUN, &batch);

        done = ticket ? result == 0 && batch.ticket : result == (int)count;
        if (done) {
            policy_count(SHA3PL_COUNT_HARDWARE, permutations);
            policy_count(SHA3PL_COUNT_TRIPS, 1);
            if (ticket) {
                *ticket = (struct channel_ticket){batch.ticket, current, count};
            }
            break;
        }
        int error = result < 0 ? errno : ENOTTY;

        if (!may_reopen || !is_lost(fd)) {
            // A file's errors are its own, and reading it will find them again.
            if (!(jobs->flags & SHA3PL_JOB_FILE)) {
                report_failure(error);
            }
            break;
        }
        atomic_compare_exchange_strong(&channel, &current, UNPROBED);
    }
    errno = saved_errno;
    return done;
}

bool sha3pl_channel_run(const struct sha3pl_job *jobs, size_t count, size_t permutations)
{
    return start(jobs, count, permutations, 0, NULL);
}

bool sha3pl_channel_map(struct sha3pl_map *map)
{
    int saved_errno = errno;
    long current = get_channel();

    *map = (struct sha3pl_map){.size = sizeof(*map)};
    // A lost descriptor is found, and replaced, by the next batch.
    if (current < 0 || ioctl((int)(current / 2), SHA3PL_IOC_MAP, map) != 0) {
        map->area = 0;
    }
    errno = saved_errno;
    return map->area;
}

bool sha3pl_channel_start_in_area(uint32_t area, const struct sha3pl_job *jobs, size_t count,
                                  size_t permutations, struct channel_ticket *ticket)
{
    return start(jobs, count, permutations, area, ticket);
}

bool sha3pl_channel_collect(struct channel_ticket *ticket)
{
    const struct sha3pl_collect collect = {.size = sizeof(collect), .ticket = ticket->id};
    int saved_errno = errno;
    int result = ioctl((int)(ticket->channel / 2), SHA3PL_IOC_COLLECT, &collect);
    bool done = result == (int)ticket->count;

    // Any other error means that the descriptor was closed, which the next batch will find out.
    if (result < 0 && (errno == EIO || errno == ENODEV)) {
        report_failure(errno);
    }
    *ticket = (struct channel_ticket){0};
    errno = saved_errno;
    return done;
}

enum sha3pl_route sha3pl_route(void)
{
    if (sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        return SHA3PL_ROUTE_SOFTWARE;
    }
    int saved_errno = errno;
    long current = get_channel();

    errno = saved_errno;
    if (current < 0) {
        return SHA3PL_ROUTE_SOFTWARE;
    }
    return current % 2 ? SHA3PL_ROUTE_DEVICE : SHA3PL_ROUTE_AF_ALG;
}

const char *sha3pl_route_name(enum sha3pl_route route)
{
    static const char *const names[] = {
        [SHA3PL_ROUTE_SOFTWARE] = "software",
        [SHA3PL_ROUTE_AF_ALG] = "af_alg",
        [SHA3PL_ROUTE_DEVICE] = "device",
    };

    return (unsigned)route <= SHA3PL_ROUTE_DEVICE ? names[route] : NULL;
}

size_t sha3pl_route_reason(char *text, size_t size)
{
    enum sha3pl_route route = sha3pl_route();
    int saved_errno = errno;
    int len;

    if (sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        len = snprintf(text, size, "offload is set to never");
    } else if (route == SHA3PL_ROUTE_AF_ALG) {
        len = snprintf(text, size, "the accelerator answers on an xof socket");
    } else {
        char first[ERROR_TEXT_MAX];

        errno = af_alg_error;
        (void)snprintf(first, sizeof(first), "AF_ALG xof: %m");
        errno = device_error;
        len = route == SHA3PL_ROUTE_DEVICE ? snprintf(text, size, "%s", first)
                                           : snprintf(text, size, "%s; " DEVICE_PATH ": %m", first);
    }
    errno = saved_errno;
    return len < 0 ? 0 : (size_t)len;
}
