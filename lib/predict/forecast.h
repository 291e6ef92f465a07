// SPDX-License-Identifier: MIT
// A thread's forecast: hashes computed before they are asked for. This is the mechanism alone; the
// predictors decide what goes in it.
//
// Guesses come in windows. Requests are answered from one, while the accelerator may be working
// on the next.
#ifndef SHA3PL_FORECAST_H
#define SHA3PL_FORECAST_H

#include <assert.h>
#include <stdbool.h>

#include "channel.h"
#include "dispatch.h"

#define WINDOW_GUESSES 56
#define WINDOW_IN 2048
#define WINDOW_OUT 49152

// All zero is an empty window, which is what a child of fork finds.
struct window {
    struct channel_ticket ticket;
    size_t count;
    size_t unused;
    // Where the search for a request starts.
    size_t next;
    size_t permutations;
    size_t in_used;
    size_t out_used;
    // Room for the real requests that share the trip, and then the guesses. A used one has no rate.
    struct sha3pl_job jobs[DISPATCH_MAX_MOVES + WINDOW_GUESSES];
    uint8_t inputs[WINDOW_IN];
    _Alignas(64) uint8_t outputs[WINDOW_OUT];
};

// Discards the thread's guesses, and returns a window to run; NULL if it cannot have one.
struct window *sha3pl_forecast_begin(void);

// An empty window to submit, to be used when the one in use misses; NULL if there is one already.
struct window *sha3pl_forecast_next(void);

// Adds `count` guesses alike in all but input. Returns where the caller must write their inputs,
// one straight after another.
static inline uint8_t *forecast_guess(struct window *window, enum sha3pl_function function,
                                      size_t in_len, size_t out_len, size_t count)
{
    uint8_t *inputs = window->inputs + window->in_used;
    const struct sha3pl_request first = {function, inputs, in_len,
                                         window->outputs + window->out_used, out_len};
    struct sha3pl_job *guesses = window->jobs + DISPATCH_MAX_MOVES + window->count;
    struct sha3pl_job job = dispatch_job(&first);

    window->count += count;
    window->unused += count;
    window->in_used += count * in_len;
    window->out_used += count * out_len;
    window->permutations += count * sponge_request_permutations(&first);
    assert(in_len >= sizeof(uintptr_t) && window->count <= WINDOW_GUESSES &&
           window->in_used <= WINDOW_IN && window->out_used <= WINDOW_OUT);
    for (size_t i = 0; i < count; i++) {
        guesses[i] = job;
        job.in += in_len;
        job.out += out_len;
    }
    return inputs;
}

// Computes the guesses now, and in the same trip up to DISPATCH_MAX_MOVES real requests.
void sha3pl_forecast_run(struct window *window, const struct sha3pl_request *requests,
                         size_t count);

// Starts the guesses, and returns at once. They stay in the kernel until they are needed, so they
// must not be secret.
void sha3pl_forecast_submit(struct window *window);

// Answers requests of one function and the same lengths, each from a guess with the very same
// function, input and length, which it wipes. Returns how many it answered before the first miss.
size_t sha3pl_forecast_take(const struct sha3pl_request *requests, size_t count);

// Answers the requests from guesses. At the first miss it discards the guesses, computes the rest,
// and returns false.
bool sha3pl_forecast_answer(const struct sha3pl_request *requests, size_t count);

// Wipes the thread's unused guesses.
void sha3pl_forecast_discard(void);

#endif
