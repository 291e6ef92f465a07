/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Decides which kinds of job a device offers. */
#ifndef SHA3PL_BATCH_OFFER_H
#define SHA3PL_BATCH_OFFER_H

struct sha3pl_dev;

int sha3pl_check_kinds(struct sha3pl_dev *dev);

#endif
