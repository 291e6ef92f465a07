// SPDX-License-Identifier: MIT
// The stand-in for OQS_randombytes. It is a file of its own so that a static program which has only
// KEMs, or only signatures, does not link the others.
#include "stand_in.h"
#include "takeover.h"

static void randombytes(uint8_t *bytes, size_t len)
{
    sha3pl_oqs_randombytes(bytes, len, CALLER);
}

PUBLIC(OQS_randombytes, randombytes)
