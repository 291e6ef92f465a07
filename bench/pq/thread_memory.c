// SPDX-License-Identifier: MIT
#include "thread_memory.h"

#include <err.h>
#include <malloc.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "count.h"
#include "pq.h"

static sem_t finished;

static void *use_liboqs_and_stay(void *unused)
{
    static const char *const largest[] = {"ML-KEM-1024", "Kyber1024", "ML-DSA-87", "Falcon-1024",
                                          "FrodoKEM-1344-SHAKE"};
    struct row rows[STEPS];

    for (size_t i = 0; i < COUNT(largest); i++) {
        pq_measure(largest[i], "memory", 1, STEPS, rows);
    }
    sem_post(&finished);
    pause();
    return unused;
}

static bool read_field(const char *line, const char *name, uint64_t *kib)
{
    if (strncmp(line, name, strlen(name)) != 0) {
        return false;
    }
    *kib = strtoull(line + strlen(name), NULL, 10);
    return true;
}

// A driver's memory that is mapped by page frame is missing from Rss, so its whole size counts.
static uint64_t resident_bytes(void)
{
    FILE *maps = fopen("/proc/self/smaps", "re");
    char line[512];
    uint64_t size = 0;
    uint64_t resident = 0;
    uint64_t total = 0;

    if (!maps) {
        err(EXIT_FAILURE, "/proc/self/smaps");
    }
    while (fgets(line, sizeof(line), maps)) {
        if (!read_field(line, "Size:", &size) && !read_field(line, "Rss:", &resident) &&
            strstr(line, "VmFlags:") == line) {
            total += strstr(line, " pf") ? size : resident;
        }
    }
    fclose(maps);
    return total * 1024;
}

static uint64_t resident_with_another_thread(void)
{
    pthread_t thread;

    if (pthread_create(&thread, NULL, use_liboqs_and_stay, NULL) != 0 || sem_wait(&finished) != 0) {
        errx(EXIT_FAILURE, "cannot run a thread");
    }
    return resident_bytes();
}

struct row thread_memory_measure(const char *contender)
{
    struct row row = row_named("memory/thread/%s", contender);

#ifdef __GLIBC__
    // The heap then never shrinks, so what is resident afterwards is its peak.
    mallopt(M_TRIM_THRESHOLD, -1);
    mallopt(M_MMAP_MAX, 0);
#endif
    sem_init(&finished, 0, 0);
    // The first thread also brings in the code, which all threads share.
    uint64_t with_one = resident_with_another_thread();
    row.resident_bytes = resident_with_another_thread() - with_one;
    return row;
}
