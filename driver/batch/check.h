/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The batch call's limits, and the rules that hold for a batch of any kinds. */
#ifndef SHA3PL_BATCH_CHECK_H
#define SHA3PL_BATCH_CHECK_H

#include <linux/sizes.h>
#include <linux/types.h>

#include "uapi/linux/sha3pl.h"

#define SHA3PL_MAX_JOBS		256
#define SHA3PL_MAX_IN		SZ_64M
#define SHA3PL_MAX_OUT		SZ_256K
#define SHA3PL_MAX_COPIED	SZ_2K

#define SHA3PL_JOB_STATE	(SHA3PL_JOB_LOAD | SHA3PL_JOB_SAVE)
#define SHA3PL_JOB_FLAGS	(SHA3PL_JOB_STATE | SHA3PL_JOB_FINISH | SHA3PL_JOB_FILE)

/* What a valid batch asks of the device. */
struct sha3pl_demand {
	/* A bit for each opcode that it uses. */
	u32 opcodes;
	/* The sum of its jobs' measures. */
	u32 permutations;
};

int sha3pl_check_batch(const struct sha3pl_batch *batch, u32 max_jobs);
int sha3pl_check_jobs(const struct sha3pl_job *jobs, u32 count, struct sha3pl_demand *demand);
u32 sha3pl_count_alike(const struct sha3pl_job *jobs, u32 count);

#endif
