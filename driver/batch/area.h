/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Areas: the driver's buffers, mapped into a caller so that a batch needs no copying. */
#ifndef SHA3PL_AREA_H
#define SHA3PL_AREA_H

#include <linux/bits.h>

#include "uapi/linux/sha3pl.h"

/* An area has one batch at a time, so its ticket is its number, with this mark. */
#define SHA3PL_AREA_TICKET	BIT_ULL(63)

struct sha3pl_account;

int sha3pl_area_map(struct sha3pl_account *account, void __user *arg, u32 size);
int sha3pl_area_start(const struct sha3pl_batch *batch, __u64 __user *ticket);
int sha3pl_area_collect(u64 ticket);
void sha3pl_areas_revoke(void);

#endif
