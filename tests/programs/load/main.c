// SPDX-License-Identifier: MIT
// Hashes from many users' processes and threads, by every way into the driver, and checks each
// result. Prints a line for each thread and way, and others, which tests/support/load.py reads.
#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "options.h"
#include "usage.h"
#include "worker.h"

#define TIMER_US 100
#define FIRST_UID 1000
#define MEMORY_SAMPLES 64

// Every thread starts with the first, to race for the library's route.
static const struct way {
    const char *name;
    void (*request)(struct worker *worker);
} all_ways[] = {
    {"library", by_library},
    {"fork", by_library_across_fork},
    {"ahash", by_ahash},
    {"shash", by_shash},
    {"xof", by_xof},
    {"device", by_batch_on_device},
    {"socket", by_batch_on_socket},
    {"tickets", by_tickets},
    {"file", by_file},
    {"area", by_area},
    {"plugin", by_plugin},
};

#define WAYS (sizeof(all_ways) / sizeof(*all_ways))

// All the processes share this.
static struct {
    pthread_barrier_t start;
    atomic_bool stop;
    atomic_ulong results;
    atomic_int descriptors_left;
    struct tally tallies[MAX_WORKERS][WAYS];
    struct memory_usage memory[MEMORY_SAMPLES];
} *shared;

static struct options options;
static const struct way *ways[WAYS];
static size_t way_count;

static uint64_t now_us(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * UINT64_C(1000000) + now.tv_nsec / 1000;
}

// Whoever passes one of the marks on the way to the goal takes a sample.
static void count_results(unsigned long count)
{
    uint64_t before = atomic_fetch_add(&shared->results, count);

    if (!options.results) {
        return;
    }
    uint64_t mark = before * MEMORY_SAMPLES / options.results;

    for (; mark < (before + count) * MEMORY_SAMPLES / options.results && mark < MEMORY_SAMPLES;
         mark++) {
        shared->memory[mark] = usage_of_memory();
    }
    if (before + count >= options.results) {
        shared->stop = true;
    }
}

static void *work(void *first_of_process)
{
    static atomic_uint started;
    unsigned index = *(unsigned *)first_of_process + started++;
    struct worker worker = {.seed = index, .expects_faults = options.faults};

    worker.device = open("/dev/sha3pl", O_RDWR | O_CLOEXEC);
    if (worker.device < 0) {
        err(1, "/dev/sha3pl");
    }
    pthread_barrier_wait(&shared->start);
    uint64_t last = now_us();
    uint64_t end = options.milliseconds ? last + options.milliseconds * UINT64_C(1000) : UINT64_MAX;

    for (unsigned long made = 0;
         !shared->stop && last < end && (!options.requests || made < options.requests); made++) {
        size_t way = made ? rand_r(&worker.seed) % way_count : 0;
        struct tally *tally = &shared->tallies[index][way];
        uint64_t results = tally->results;

        worker.way = ways[way]->name;
        worker.tally = tally;
        ways[way]->request(&worker);
        tally->requests++;
        count_results(tally->results - results);
        uint64_t took = now_us() - last;

        tally->longest_us = took > tally->longest_us ? took : tally->longest_us;
        tally->busy_us += took;
        last += took;
    }
    area_unmap(&worker);
    close(worker.device);
    return NULL;
}

static void on_signal(int signal)
{
    if (signal == SIGTERM) {
        shared->stop = true;
    }
}

static void make_trouble(void)
{
    const struct itimerval often = {{0, TIMER_US}, {0, TIMER_US}};

    // Above a threaded interrupt's 50.
    if (options.fifo &&
        sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){.sched_priority = 90})) {
        err(1, "sched_setscheduler");
    }
    if (options.signals &&
        (sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_signal}, NULL) ||
         setitimer(ITIMER_REAL, &often, NULL))) {
        err(1, "setitimer");
    }
}

static bool takes_plugin(void)
{
    return ways[way_count - 1]->request == by_plugin;
}

static _Noreturn void be_process(unsigned number)
{
    unsigned first = number * options.threads;
    unsigned long count = options.threads;
    pthread_t threads[MAX_WORKERS];
    sigset_t alarm;

    make_trouble();
    if ((number && setuid(FIRST_UID + number)) || prctl(PR_SET_PDEATHSIG, SIGKILL)) {
        err(1, "becoming a user");
    }
    if (takes_plugin()) {
        plugin_open_liboqs();
    }
    int descriptors = usage_of_descriptors();

    for (unsigned i = 0; i < count; i++) {
        if (pthread_create(&threads[i], NULL, work, &first)) {
            errx(1, "cannot start a thread");
        }
    }
    // Leaves the timer's signals to the threads that hash.
    sigemptyset(&alarm);
    sigaddset(&alarm, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &alarm, NULL);
    for (unsigned i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    shared->descriptors_left += usage_of_descriptors() - descriptors;
    exit(0);
}

static void choose_ways(void)
{
    size_t named = 1;

    for (const struct way *way = all_ways; way < all_ways + WAYS; way++) {
        bool possible = way->request != by_plugin || plugin_is_preloaded();

        if (possible && (!options.ways || strstr(options.ways, way->name))) {
            ways[way_count++] = way;
        }
    }
    for (const char *at = options.ways; at && *at; at++) {
        named += *at == ',';
    }
    if (options.ways && named != way_count) {
        errx(2, "%s: a way is unknown, or the plugin is not preloaded", options.ways);
    }
}

static void share_memory(void)
{
    pthread_barrierattr_t attributes;

    shared = mmap(NULL, sizeof(*shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        err(1, "mmap");
    }
    pthread_barrierattr_init(&attributes);
    pthread_barrierattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
    pthread_barrier_init(&shared->start, &attributes, options.processes * options.threads);
}

static void report(void)
{
    for (size_t worker = 0; worker < options.processes * options.threads; worker++) {
        for (size_t way = 0; way < way_count; way++) {
            const struct tally *tally = &shared->tallies[worker][way];

            printf("tally %zu %s %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64
                   " %" PRIu64 "\n",
                   worker, ways[way]->name, tally->requests, tally->refusals, tally->results,
                   tally->permutations, tally->busy_us, tally->longest_us);
        }
    }
    for (size_t i = 0; i < MEMORY_SAMPLES && shared->memory[i].kernel; i++) {
        printf("memory %ld %ld\n", shared->memory[i].kernel, shared->memory[i].processes);
    }
    printf("descriptors %d\n", shared->descriptors_left);
}

int main(int argc, char **argv)
{
    options = options_parse(argc, argv);
    choose_ways();
    share_memory();
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
    cases_make(options.min_len, options.doublings);
    if (takes_plugin()) {
        plugin_make_cases();
    }
    for (unsigned number = 0; number < options.processes; number++) {
        pid_t child = fork();

        if (child < 0) {
            err(1, "fork");
        }
        if (child == 0) {
            be_process(number);
        }
    }
    for (int status = 0; wait(&status) > 0;) {
        if (status) {
            errx(1, "a process failed, with wait status %#x", status);
        }
    }
    report();
    return 0;
}
