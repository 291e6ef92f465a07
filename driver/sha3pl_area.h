/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Areas: the driver's buffers, mapped into a caller so that a batch needs no copying. */
#ifndef SHA3PL_AREA_H
#define SHA3PL_AREA_H

#include "uapi/linux/sha3pl.h"

struct sha3pl_account;

int sha3pl_area_map(struct sha3pl_account *account, struct sha3pl_map __user *arg);
int sha3pl_area_run(const struct sha3pl_batch *batch);
void sha3pl_areas_revoke(void);

#endif
