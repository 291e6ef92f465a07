// SPDX-License-Identifier: MIT
// Does liboqs's signature operations in the engine, or else has liboqs's own code do them.
#ifndef SHA3PL_OQS_SIG_H
#define SHA3PL_OQS_SIG_H

#include "takeover.h"

// Stands for one call. The request has that call's buffers, its message, and the length of a
// signature to verify. A call that signs gives its signature's length in `signed_len`.
OQS_STATUS sha3pl_oqs_sig(struct sha3pl_sig_request *request, size_t *signed_len,
                          enum sig_call call, const void *caller);

#endif
