// SPDX-License-Identifier: MIT
// Does liboqs's KEM operations in the engine, or else has liboqs's own code do them.
// `caller` is as for sha3pl_oqs_original.
#ifndef SHA3PL_OQS_TAKEOVER_H
#define SHA3PL_OQS_TAKEOVER_H

#include <oqs/common.h>

#include "originals.h"

// The minor version of a liboqs whose KEMs are known to be the engine's: 13 to 16. Otherwise 0.
int sha3pl_oqs_known_version(const void *caller);

// Stands for one call. The request has that call's buffers, and no lengths.
OQS_STATUS sha3pl_oqs_perform(struct sha3pl_kem_request *request, enum call call,
                              const void *caller);

// Stands for OQS_randombytes.
void sha3pl_oqs_randombytes(uint8_t *bytes, size_t len, const void *caller);

#endif
