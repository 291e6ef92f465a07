// SPDX-License-Identifier: MIT
#include "status.h"

#include <glob.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define DRIVER_FOLDER "/sys/bus/platform/drivers/sha3pl"

const char *const statistic_names[STATISTICS] = {
    "hash_jobs",  "kem_jobs",  "signature_jobs", "bytes",  "busy_us",
    "interrupts", "fallbacks", "errors",         "resets",
};

// Gives false, and leaves the text empty, if there is no such file.
static bool read_line(const char *folder, const char *name, char *text, int size)
{
    char path[PATH_MAX];

    (void)snprintf(path, sizeof(path), DRIVER_FOLDER "/%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    bool is_read = file && fgets(text, size, file);

    *(is_read ? strchrnul(text, '\n') : text) = '\0';
    if (file) {
        (void)fclose(file);
    }
    return is_read;
}

static uint64_t read_number(const char *folder, const char *name)
{
    char text[32];

    read_line(folder, name, text, sizeof(text));
    return strtoull(text, NULL, 0);
}

// The driver counts all its jobs together, and the engine's apart. The total is read last, so that
// it has at least those.
static void read_totals(uint64_t totals[STATISTICS])
{
    for (int i = HASH_JOBS + 1; i < STATISTICS; i++) {
        totals[i] = read_number(".", statistic_names[i]);
    }
    uint64_t all = read_number(".", "jobs");
    uint64_t others = totals[KEM_JOBS] + totals[SIGNATURE_JOBS];

    totals[HASH_JOBS] = all > others ? all - others : 0;
}

static double now(void)
{
    struct timespec time = {0};

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + ((double)time.tv_nsec / 1e9);
}

static void measure_rates(struct status *status, double seconds)
{
    const time_t whole = (time_t)seconds;
    const double start = now();
    uint64_t before[STATISTICS];

    read_totals(before);
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    const double elapsed = now() - start;

    read_totals(status->totals);
    for (int i = 0; i < STATISTICS; i++) {
        // A total falls if the module is loaded afresh.
        if (seconds > 0 && status->totals[i] > before[i]) {
            status->rates[i] = (double)(status->totals[i] - before[i]) / elapsed;
        }
    }
}

static void read_device(struct status *status)
{
    glob_t links;

    if (glob(DRIVER_FOLDER "/*/driver", 0, NULL, &links) != 0) {
        return;
    }
    (void)snprintf(status->device, sizeof(status->device), "%s",
                   basename(dirname(links.gl_pathv[0])));
    globfree(&links);
    read_line(status->device, "hw_version", status->version, sizeof(status->version));
    status->clock_hz = read_number(status->device, "clock_hz");
    status->in_service = read_number(status->device, "in_service");
    status->schemes = read_number(status->device, "schemes");
    status->built_schemes = read_number(status->device, "hw_schemes");
}

void status_read(struct status *status, double seconds)
{
    char text[32];

    // First, as looking for a route may load the module.
    *status = (struct status){.route = sha3pl_route()};
    status->has_driver = read_line(".", "jobs", text, sizeof(text));
    measure_rates(status, status->has_driver ? seconds : 0);
    read_device(status);
    sha3pl_route_reason(status->reason, sizeof(status->reason));
}
