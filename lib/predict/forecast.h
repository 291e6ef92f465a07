// SPDX-License-Identifier: MIT
// A forecast is a set of hashes computed before they are asked for. It is the mechanism alone:
// the predictors decide what goes in it.
#ifndef SHA3PL_FORECAST_H
#define SHA3PL_FORECAST_H

#include <stdbool.h>

#include "dispatch.h"

#define FORECAST_MAX_GUESSES 16
#define FORECAST_MAX_IN 34
#define FORECAST_MAX_OUT 504

// All zero is an empty forecast, which is what a child of fork finds.
struct forecast {
    // The real requests that share the trip, and then the guesses. A used guess has no output.
    struct sha3pl_request requests[DISPATCH_MAX_MOVES + FORECAST_MAX_GUESSES];
    size_t count;
    size_t first_unused;
    size_t in_used;
    size_t out_used;
    uint8_t inputs[FORECAST_MAX_GUESSES * FORECAST_MAX_IN];
    _Alignas(16) uint8_t outputs[FORECAST_MAX_GUESSES * FORECAST_MAX_OUT];
};

// The calling thread's, emptied; NULL if it cannot have one, or if nothing is offloaded.
struct forecast *sha3pl_forecast_begin(void);

// Adds a guess. Returns where the caller must write its input.
uint8_t *sha3pl_forecast_guess(struct forecast *forecast, enum sha3pl_function function,
                               size_t in_len, size_t out_len);

// Computes the guesses, and in the same trip up to DISPATCH_MAX_MOVES real requests.
void sha3pl_forecast_run(struct forecast *forecast, const struct sha3pl_request *requests,
                         size_t count);

// Answers a request from a guess with the very same function, input and length, and wipes that
// guess. Returns false if the thread has none.
bool sha3pl_forecast_take(const struct sha3pl_request *request);

// Wipes the thread's unused guesses.
void sha3pl_forecast_discard(void);

#endif
