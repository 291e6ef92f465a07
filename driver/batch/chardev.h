/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* /dev/sha3pl: the batch call, for kernels that lack or restrict AF_ALG. */
#ifndef SHA3PL_BATCH_CHARDEV_H
#define SHA3PL_BATCH_CHARDEV_H

int sha3pl_chardev_register(void);
void sha3pl_chardev_unregister(void);

#endif
