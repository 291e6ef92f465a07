/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * The work of one batch: its runs, from their submission until their results
 * have been copied to the caller.
 */
#ifndef SHA3PL_BATCH_WORK_H
#define SHA3PL_BATCH_WORK_H

#include <linux/list.h>
#include <linux/types.h>

struct sha3pl_account;
struct sha3pl_run;

struct sha3pl_work {
	/* Oldest first. */
	struct list_head runs;
	/* The oldest run that was submitted and not yet waited for, and how many such there are. */
	struct sha3pl_run *awaited;
	unsigned int in_flight;
	/* A run that is done with, and is kept to be this batch's next. */
	struct sha3pl_run *spare;
	/* Copies of the results of runs that were taken back. They come before those of @runs. */
	struct list_head kept;
	/* The files that the device is reading: see input/watch.h. */
	struct list_head watches;
	/* The first failure. */
	int err;
	u32 job_count;
	/* Copy each run's results as soon as it ends, not when all have succeeded. */
	bool eager;
	struct sha3pl_account *account;
	/* How many runs the account is charged for. One that was taken back still counts. */
	u32 charges;
};

void sha3pl_work_init(struct sha3pl_work *work, struct sha3pl_account *account);
struct sha3pl_run *sha3pl_work_add_run(struct sha3pl_work *work);
bool sha3pl_work_has_ended(const struct sha3pl_work *work);
void sha3pl_work_wait_one(struct sha3pl_work *work);
void sha3pl_work_wait(struct sha3pl_work *work);
int sha3pl_work_deliver(struct sha3pl_work *work);
bool sha3pl_work_take_back(struct sha3pl_work *work, gfp_t gfp);
void sha3pl_work_abort(struct sha3pl_work *work, int err);
void sha3pl_work_release(struct sha3pl_work *work);

#endif
