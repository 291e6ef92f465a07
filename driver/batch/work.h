/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* One batch call's jobs, from the caller's memory to the rings and back. */
#ifndef SHA3PL_BATCH_H
#define SHA3PL_BATCH_H

#include <linux/list.h>
#include <linux/sizes.h>

#include "uapi/linux/sha3pl.h"

#define SHA3PL_MAX_JOBS		256
#define SHA3PL_MAX_IN		SZ_64M
#define SHA3PL_MAX_OUT		SZ_256K
#define SHA3PL_MAX_COPIED	SZ_2K

#define SHA3PL_JOB_STATE	(SHA3PL_JOB_LOAD | SHA3PL_JOB_SAVE)
#define SHA3PL_JOB_FLAGS	(SHA3PL_JOB_STATE | SHA3PL_JOB_FINISH | SHA3PL_JOB_FILE)

struct sha3pl_account;
struct sha3pl_run;

struct sha3pl_work {
	/* Oldest first. */
	struct list_head runs;
	/* The oldest run that was submitted and not yet waited for, and how many there are. */
	struct sha3pl_run *awaited;
	unsigned int in_flight;
	/* The first failure. */
	int err;
	u32 job_count;
	bool eager;
	struct sha3pl_account *account;
};

int sha3pl_check_batch(const struct sha3pl_batch *batch, u32 max_jobs);
int sha3pl_check_area_job(const struct sha3pl_job *job);
int sha3pl_check_jobs(const struct sha3pl_job *jobs, u32 count, u32 *permutations);
int sha3pl_check_state(const struct sha3pl_job *job, const struct sha3pl_state *state);

int sha3pl_work_start(struct sha3pl_work *work, const struct sha3pl_batch *batch,
		      struct sha3pl_account *account);
bool sha3pl_work_has_ended(const struct sha3pl_work *work);
void sha3pl_work_wait_one(struct sha3pl_work *work);
void sha3pl_work_wait(struct sha3pl_work *work);
int sha3pl_work_deliver(struct sha3pl_work *work);
void sha3pl_work_release(struct sha3pl_work *work);

#endif
