// SPDX-License-Identifier: MIT
// liboqs's two tables of SHA-3 callbacks, filled with libsha3pl's predicted streams.
#ifndef SHA3PL_OQS_CALLBACKS_H
#define SHA3PL_OQS_CALLBACKS_H

#include <oqs/sha3_ops.h>
#include <oqs/sha3x4_ops.h>

extern struct OQS_SHA3_callbacks sha3pl_oqs_callbacks;
extern struct OQS_SHA3_x4_callbacks sha3pl_oqs_x4_callbacks;

#endif
