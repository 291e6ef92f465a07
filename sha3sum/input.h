// SPDX-License-Identifier: MIT
// Reading files.
#ifndef SHA3SUM_INPUT_H
#define SHA3SUM_INPUT_H

#include "hasher.h"

// Makes the whole of the named file, or of standard input for "-", the hasher's finished message.
// Gives NULL, or the reason why the hasher has no digest of it.
const char *input_hash(struct hasher *hasher, const char *name);

#endif
