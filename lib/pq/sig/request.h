// SPDX-License-Identifier: MIT
// How the public signature calls check, seed and end a request.
#ifndef SHA3PL_SIG_REQUEST_H
#define SHA3PL_SIG_REQUEST_H

#include "schemes.h"

// Gives 0 if the request can go to the engine, and otherwise its status, as sha3pl_sig_settle does.
int sha3pl_sig_admit(const struct sha3pl_sig_request *request);

// Copies or draws the seed that the request needs. Gives 0, or getrandom's error.
int sha3pl_sig_take_seed(const struct sha3pl_sig_request *request, uint8_t *seed);

// Ends a valid request: zeroes its outputs unless `status` is 0. Gives `status`.
int sha3pl_sig_settle(const struct sha3pl_sig_request *request, int status);

// Does a whole request, and gives its status.
int sha3pl_sig_perform(const struct sha3pl_sig_request *request);

#endif
