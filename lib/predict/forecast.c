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

static void wipe_guess(struct window *window, struct sha3pl_job *guess)
{
    secret_wipe(bytes_at(guess->in), guess->in_len);
    secret_wipe(bytes_at(guess->out), guess->out_len);
    guess->rate = 0;
    window->unused--;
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
            wipe_guess(window, guess);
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
        *--jobs = dispatch_job(&requests[aboard++]);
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

static bool take_from(struct window *window, const struct sha3pl_request *request)
{
    const struct sponge_shape *shape = &sha3pl_shapes[request->function];
    size_t at = window->next;

    for (size_t left = window->unused ? window->count : 0; left; left--) {
        struct sha3pl_job *guess = &guesses(window)[at];

        at = at + 1 < window->count ? at + 1 : 0;
        if (guess->rate == shape->rate && guess->pad == shape->pad &&
            guess->in_len == request->in_len && guess->out_len == request->out_len &&
            secret_equal(bytes_at(guess->in), request->in, request->in_len)) {
            memcpy(request->out, bytes_at(guess->out), request->out_len);
            wipe_guess(window, guess);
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

bool sha3pl_forecast_take(const struct sha3pl_request *request)
{
    struct forecast *forecast = own;

    if (!forecast) {
        return false;
    }
    do {
        if (take_from(&forecast->windows[forecast->in_use], request)) {
            return true;
        }
    } while (move_to_next_window(forecast));
    return false;
}

bool sha3pl_forecast_answer(const struct sha3pl_request *requests, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!sha3pl_forecast_take(&requests[i])) {
            sha3pl_forecast_discard();
            sha3pl_dispatch_requests(&requests[i], count - i);
            return false;
        }
    }
    return true;
}
