// SPDX-License-Identifier: MIT
#ifndef SHA3PL_FILE_H
#define SHA3PL_FILE_H

#include "sponge.h"

// As sha3pl_absorb_file, for checked arguments.
int sha3pl_file_absorb(struct sponge *sponge, int fd, uint64_t offset, uint64_t len);

#endif
