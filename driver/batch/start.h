/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Starts a batch whose buffers are the caller's own memory or files, not an area. */
#ifndef SHA3PL_BATCH_START_H
#define SHA3PL_BATCH_START_H

struct sha3pl_account;
struct sha3pl_batch;
struct sha3pl_work;

int sha3pl_batch_start(struct sha3pl_work *work, const struct sha3pl_batch *batch,
		       struct sha3pl_account *account);

#endif
