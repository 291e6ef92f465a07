// SPDX-License-Identifier: MIT
// The predictors. Each follows one family of algorithms through the hashes that a thread asks for,
// and guesses the next. Only functions and lengths steer them, never an input's bytes.
//
// Each is shown whole-message requests, one or four of the same function and lengths, and returns
// true if it has answered them.
#ifndef SHA3PL_PREDICTORS_H
#define SHA3PL_PREDICTORS_H

#include <stdbool.h>

#include "sha3pl.h"

bool sha3pl_predict_kem(const struct sha3pl_request *requests, size_t count);
bool sha3pl_predict_dsa(const struct sha3pl_request *requests, size_t count);
bool sha3pl_predict_frodo(const struct sha3pl_request *requests, size_t count);

// How much output to compute for a context's first squeeze. That is more than it asks for, if
// ML-DSA is likely to ask for the next block too.
size_t sha3pl_predict_dsa_length(const struct sha3pl_request *request);

static inline bool predict(const struct sha3pl_request *requests, size_t count)
{
    return sha3pl_predict_kem(requests, count) || sha3pl_predict_dsa(requests, count) ||
           sha3pl_predict_frodo(requests, count);
}

#endif
