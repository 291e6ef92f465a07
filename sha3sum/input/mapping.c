// SPDX-License-Identifier: MIT
#include "mapping.h"

#include <signal.h>
#include <sys/mman.h>

enum { FAULT_AROUND_BYTES = 64 << 10 };

static void *volatile window;
static volatile size_t window_size;
static volatile sig_atomic_t window_lost;

// Touching a page that was cut off the file, or that the disk cannot give, raises SIGBUS. A jump
// out of the handler would abandon a library in mid-call, so the call is left to finish on zeros.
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
    // The kernel pins mapped pages at a third of the cost, and a fault maps those around it too.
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
