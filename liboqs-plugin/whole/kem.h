// SPDX-License-Identifier: MIT
// Does liboqs's KEM operations in the engine, or else has liboqs's own code do them.
#ifndef SHA3PL_OQS_KEM_H
#define SHA3PL_OQS_KEM_H

#include "takeover.h"

// Stands for one call. The request has that call's buffers, and no lengths.
OQS_STATUS sha3pl_oqs_kem(struct sha3pl_kem_request *request, enum kem_call call,
                          const void *caller);

#endif
