// SPDX-License-Identifier: MIT
// What KEMs and signatures share. A `scheme` is the driver's number for it. No call changes errno.
#ifndef SHA3PL_ENGINE_H
#define SHA3PL_ENGINE_H

#include <linux/sha3pl.h>
#include <stdbool.h>

#include "sha3pl.h"

// Whether the policy allows the accelerator, and the driver offered this scheme when last asked. A
// process that keeps getting false asks again now and then.
bool sha3pl_engine_offers(unsigned scheme);

// The same, but it always asks the driver. Gives 0 or -ENODEV.
int sha3pl_engine_probe(unsigned scheme);

// The status of a job, from its batch's errno and its verdict. Besides OK, the operation may give
// the verdict `refusal`. For either of those this gives 0.
int sha3pl_engine_status(int error, uint8_t verdict, uint8_t refusal);

#endif
