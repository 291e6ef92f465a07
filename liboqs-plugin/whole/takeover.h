// SPDX-License-Identifier: MIT
// What the takeover of KEMs and of signatures share. `caller` is as for sha3pl_oqs_original.
#ifndef SHA3PL_OQS_TAKEOVER_H
#define SHA3PL_OQS_TAKEOVER_H

#include <oqs/common.h>

#include "originals.h"

// The minor version of a liboqs whose schemes are known to be the engine's: 13 to 16. Otherwise 0.
int sha3pl_oqs_known_version(const void *caller);

// 0 if the engine is to do an operation of the driver's `scheme`. Else a status for
// sha3pl_fall_back.
int sha3pl_oqs_obstacle(unsigned scheme, const void *caller);

// Draws as liboqs's own code would.
void sha3pl_oqs_draw(uint8_t *bytes, size_t len, const void *caller);

// Has this thread's next draws give these bytes again, which were drawn for the engine. A length of
// 0 ends that. A liboqs that does not draw through the plugin draws afresh: its result is as good,
// but another.
void sha3pl_oqs_replay(const void *bytes, size_t len);

// Stands for OQS_randombytes.
void sha3pl_oqs_randombytes(uint8_t *bytes, size_t len, const void *caller);

#endif
