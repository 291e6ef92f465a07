// SPDX-License-Identifier: MIT
#include "mapping.h"

#include <signal.h>
#include <sys/mman.h>

enum { FAULT_AROUND_BYTES = 64 << 10 };

static void *volatile window;
static volatile size_t window_size;
static volatile sig_atomic_t window_lost;

// Touching a page that was cut off the file, or that the disk cannot give, raises SIGBUS. Jumping
// out of the handler would abandon a library in mid-call. So the handler maps zeros over the
// window and lets the call finish, and mapping_close reports the loss.
static void on_bus_error(int number, siginfo_t *info, void *context)
{
    bool in_window = window && (uintptr_t)info->si_addr - (uintptr_t)window < window_size;

    (void)context;
    if (in_window && mmap(window, window_size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED,
                          -1, 0) != MAP_FAILED) {
        window_lost = 1;
        return;
    }
    signal(number, SIG_DFL);
    raise(number);
}

static bool guard_windows(void)
{
    static bool guarded;
    const struct sigaction action = {.sa_sigaction = on_bus_error, .sa_flags = SA_SIGINFO};

    if (!guarded) {
        guarded = sigaction(SIGBUS, &action, NULL) == 0;
    }
    return guarded;
}

const uint8_t *mapping_open(int fd, off_t offset, size_t size)
{
    if (!guard_windows()) {
        return NULL;
    }

    void *start = mmap(NULL, size, PROT_READ, MAP_SHARED, fd, offset);
    if (start == MAP_FAILED) {
        return NULL;
    }
    // On a disk, the kernel then reads further ahead.
    (void)madvise(start, size, MADV_SEQUENTIAL);
    window_lost = 0;
    window_size = size;
    window = start;
    // Touch the pages now: the kernel pins one that is already mapped at a third of the cost. Each
    // fault also maps the pages around it, so one touch in FAULT_AROUND_BYTES is enough.
    for (size_t at = 0; at < size; at += FAULT_AROUND_BYTES) {
        (void)((const volatile uint8_t *)start)[at];
    }
    return start;
}

bool mapping_close(void)
{
    munmap(window, window_size);
    window = NULL;
    return !window_lost;
}
