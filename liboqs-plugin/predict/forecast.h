// SPDX-License-Identifier: MIT
// A thread's forecast: hashes computed before they are asked for. This file runs and keeps them;
// the predictors decide which they are.
//
// Requests are answered from one window, while the accelerator may be working on the next.
#ifndef SHA3PL_FORECAST_H
#define SHA3PL_FORECAST_H

#include "sponge/dispatch.h"
#include "window.h"

// Discards the thread's guesses, and returns a window to run; NULL if it cannot have one.
struct window *sha3pl_forecast_begin(void);

// Computes that window's guesses now. The same trip answers up to DISPATCH_MAX_MOVES real requests,
// of one function and the same lengths.
void sha3pl_forecast_run(const struct sha3pl_request *requests, size_t count);

// Answers requests that nothing was predicted for, as sha3pl_dispatch_requests does. They too have
// one function and the same lengths.
void sha3pl_forecast_compute(const struct sha3pl_request *requests, size_t count);

// The thread's other window, to fill and submit. It takes over when the window in use lacks an
// answer. NULL if the thread cannot have it, or has submitted it already.
struct window *sha3pl_forecast_next(void);

// Starts that window's guesses, and returns at once.
void sha3pl_forecast_submit(void);

// As window_take, from all of the thread's guesses.
size_t sha3pl_forecast_take(const struct sha3pl_request *requests, size_t count);

// Answers the requests from guesses. At the first miss it discards the guesses, computes the rest,
// and returns false.
bool sha3pl_forecast_answer(const struct sha3pl_request *requests, size_t count);

// Wipes the thread's unused guesses.
void sha3pl_forecast_discard(void);

#endif
