// SPDX-License-Identifier: MIT
#include "forecast.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>

#include "policy.h"
#include "secret.h"

struct forecast {
    unsigned in_use;
    struct window windows[2];
};

static _Thread_local struct forecast *own;
static _Thread_local bool refused;

static pthread_key_t key;
static bool have_key;

static struct sha3pl_job *guesses(struct window *window)
{
    return window->jobs + DISPATCH_MAX_MOVES;
}

static uint8_t *bytes_at(uint64_t address)
{
    return (uint8_t *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr): it was a pointer
}

// Neighbouring guesses have neighbouring buffers.
static inline void wipe_guesses(struct window *window, struct sha3pl_job *first, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        first[i].rate = 0;
    }
    secret_wipe(bytes_at(first->in), count * first->in_len);
    secret_wipe(bytes_at(first->out), count * first->out_len);
    window->unused -= count;
}

static void empty(struct window *window)
{
    if (!window->count) {
        return;
    }
    if (window->ticket.id) {
        sha3pl_channel_collect(&window->ticket, true);
    }
    for (struct sha3pl_job *guess = guesses(window); window->unused; guess++) {
        if (guess->rate) {
            wipe_guesses(window, guess, 1);
        }
    }
    memset(window, 0, offsetof(struct window, jobs));
}

void sha3pl_forecast_discard(void)
{
    struct forecast *forecast = own;

    if (forecast) {
        empty(&forecast->windows[0]);
        empty(&forecast->windows[1]);
        // Keeps the second window's pages untouched in a thread that never submits.
        forecast->in_use = 0;
    }
}

static void release(void *forecast)
{
    sha3pl_forecast_discard();
    own = NULL;
    munmap(forecast, sizeof(struct forecast));
}

__attribute__((constructor)) static void make_key(void)
{
    have_key = pthread_key_create(&key, release) == 0;
}

// Guesses may be secret, so they reach neither a child of fork nor a core dump.
static struct forecast *allocate(void)
{
    const size_t size = sizeof(struct forecast);
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    if (memory == MAP_FAILED) {
        return NULL;
    }
    if (madvise(memory, size, MADV_WIPEONFORK) || madvise(memory, size, MADV_DONTDUMP) ||
        pthread_setspecific(key, memory)) {
        munmap(memory, size);
        return NULL;
    }
    return memory;
}

struct window *sha3pl_forecast_begin(void)
{
    sha3pl_forecast_discard();
    if (sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        return NULL;
    }
    if (!own && !refused && have_key) {
        int saved_errno = errno;

        own = allocate();
        refused = !own;
        errno = saved_errno;
    }
    return own ? &own->windows[0] : NULL;
}

struct window *sha3pl_forecast_next(void)
{
    struct window *next = own ? &own->windows[!own->in_use] : NULL;

    return next && !next->count ? next : NULL;
}

void sha3pl_forecast_run(struct window *window, const struct sha3pl_request *requests, size_t count)
{
    struct sha3pl_job *jobs = guesses(window);
    size_t permutations = window->permutations;
    size_t aboard = 0;

    while (aboard < count && !dispatch_in_place(&requests[aboard])) {
        permutations += sponge_request_permutations(&requests[aboard]);
        aboard++;
    }
    jobs -= aboard;
    for (size_t i = 0; i < aboard; i++) {
        jobs[i] = dispatch_job(&requests[i]);
    }
    // Software never guesses: it would do the wrong guesses too.
    if (!permutations || !sha3pl_channel_run(jobs, aboard + window->count, permutations)) {
        empty(window);
        aboard = 0;
    }
    if (aboard < count) {
        sha3pl_dispatch_requests(requests + aboard, count - aboard);
    }
}

void sha3pl_forecast_submit(struct window *window)
{
    if (!sha3pl_channel_submit(guesses(window), window->count, window->permutations,
                               &window->ticket)) {
        empty(window);
    }
}

static inline bool matches(const struct sha3pl_job *guess, const struct sha3pl_request *request)
{
    const struct sponge_shape *shape = &sha3pl_shapes[request->function];

    return guess->rate == shape->rate && guess->pad == shape->pad &&
           guess->in_len == request->in_len && guess->out_len == request->out_len &&
           secret_equal(bytes_at(guess->in), request->in, request->in_len);
}

// Answers the requests that match the guesses from the window's `next` on, and returns how many.
static inline size_t take_in_order(struct window *window, const struct sha3pl_request *requests,
                                   size_t count)
{
    struct sha3pl_job *first = guesses(window) + window->next;
    size_t left = window->count - window->next;
    size_t taken = 0;

    count = count < left ? count : left;
    for (; taken < count && matches(&first[taken], &requests[taken]); taken++) {
        memcpy(requests[taken].out, bytes_at(first[taken].out), first->out_len);
    }
    if (taken) {
        wipe_guesses(window, first, taken);
        window->next += taken;
    }
    return taken;
}

// Points the window's `next` at the request's guess, if it has one.
static bool seek(struct window *window, const struct sha3pl_request *request)
{
    for (size_t at = 0; window->unused && at < window->count; at++) {
        if (matches(&guesses(window)[at], request)) {
            window->next = at;
            return true;
        }
    }
    return false;
}

// Returns false if no window was submitted, or if the accelerator failed it.
static __attribute__((noinline)) bool move_to_next_window(struct forecast *forecast)
{
    struct window *next = &forecast->windows[!forecast->in_use];

    if (!next->ticket.id) {
        return false;
    }
    if (!sha3pl_channel_collect(&next->ticket, false)) {
        empty(next);
        return false;
    }
    empty(&forecast->windows[forecast->in_use]);
    forecast->in_use ^= 1;
    return true;
}

static __attribute__((noinline)) size_t take_out_of_order(struct forecast *forecast,
                                                          const struct sha3pl_request *requests,
                                                          size_t count)
{
    size_t taken = 0;

    while (taken < count) {
        struct window *window = &forecast->windows[forecast->in_use];

        if (seek(window, &requests[taken])) {
            taken += take_in_order(window, &requests[taken], count - taken);
        } else if (!move_to_next_window(forecast)) {
            break;
        }
    }
    return taken;
}

size_t sha3pl_forecast_take(const struct sha3pl_request *requests, size_t count)
{
    struct forecast *forecast = own;

    if (!forecast) {
        return 0;
    }
    size_t taken = take_in_order(&forecast->windows[forecast->in_use], requests, count);

    if (taken < count) {
        taken += take_out_of_order(forecast, requests + taken, count - taken);
    }
    return taken;
}

bool sha3pl_forecast_answer(const struct sha3pl_request *requests, size_t count)
{
    size_t taken = sha3pl_forecast_take(requests, count);

    if (taken < count) {
        sha3pl_forecast_discard();
        sha3pl_dispatch_requests(requests + taken, count - taken);
    }
    return taken == count;
}
