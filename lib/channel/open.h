// SPDX-License-Identifier: MIT
// The two ways to get a descriptor to the driver. Each returns one, or an errno negated.
#ifndef SHA3PL_OPEN_H
#define SHA3PL_OPEN_H

#define DEVICE_PATH "/dev/sha3pl"

// An accepted AF_ALG socket of this type, such as "xof", for the algorithm of this name.
int sha3pl_open_socket(const char *type, const char *name);

int sha3pl_open_device(void);

#endif
