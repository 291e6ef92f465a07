// SPDX-License-Identifier: MIT
// The predictor for Kyber and ML-KEM.
#ifndef SHA3PL_KEM_H
#define SHA3PL_KEM_H

#include <stdbool.h>

#include "sha3pl.h"

// Sees each of the thread's whole-message requests, one or four of the same function and lengths.
// Returns true if it has answered them.
bool sha3pl_kem_predict(const struct sha3pl_request *requests, size_t count);

#endif
