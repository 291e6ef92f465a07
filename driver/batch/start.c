// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/slab.h>

#include "batch/argument.h"
#include "batch/builder.h"
#include "batch/check.h"
#include "batch/kind.h"
#include "batch/start.h"
#include "batch/work.h"
#include "compat.h"
#include "core/device.h"
#include "core/ring.h"

#define SHA3PL_JOBS_ON_STACK	12

static int sha3pl_submit_jobs(struct sha3pl_work *work, const struct sha3pl_job *jobs)
{
	struct sha3pl_builder b __uninitialized;
	struct sha3pl_demand demand;
	u32 left, alike;
	int err;

	err = sha3pl_check_jobs(jobs, work->job_count, &demand) ?:
	      sha3pl_builder_begin(&b, work, sha3pl_ring_for(demand.permutations));
	if (err)
		return err;
	if (demand.opcodes & ~READ_ONCE(b.run->dev->info.opcodes))
		return -EOPNOTSUPP;
	for (left = work->job_count; left && !err; left -= alike, jobs += alike) {
		alike = sha3pl_count_alike(jobs, left);
		b.split = NULL;
		err = sha3pl_kind_of(jobs)->build(&b, jobs, alike);
	}
	return err ?: sha3pl_builder_submit(&b);
}

/* Submits the whole batch. Whatever this returns, the caller must release the work. */
int sha3pl_batch_start(struct sha3pl_work *work, const struct sha3pl_batch *batch,
		       struct sha3pl_account *account)
{
	struct sha3pl_job few[SHA3PL_JOBS_ON_STACK] __uninitialized, *jobs = few;
	size_t size = batch->job_count * sizeof(*jobs);
	int err = sha3pl_check_batch(batch, SHA3PL_MAX_JOBS);

	sha3pl_work_init(work, account);
	work->job_count = batch->job_count;
	work->eager = batch->flags & SHA3PL_BATCH_EAGER;
	if (err)
		return err;

	if (size > sizeof(few))
		jobs = kmalloc(size, GFP_KERNEL_ACCOUNT | __GFP_NORETRY | __GFP_NOWARN);
	if (!jobs)
		return -ENOMEM;
	err = sha3pl_read_jobs(jobs, batch) ?: sha3pl_submit_jobs(work, jobs);
	if (jobs != few)
		kfree(jobs);
	return err;
}
