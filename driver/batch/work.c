// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/uaccess.h>

#include "batch/account.h"
#include "batch/kind.h"
#include "batch/work.h"
#include "core/pool.h"
#include "core/run.h"
#include "core/wait.h"

/* Adds an empty run to the work. Returns it, or an error pointer. */
struct sha3pl_run *sha3pl_work_add_run(struct sha3pl_work *work)
{
	struct sha3pl_run *run = sha3pl_account_get_run(work->account, SHA3PL_FOR_BATCHES);

	if (!IS_ERR(run))
		list_add_tail(&run->in_batch, &work->runs);
	return run;
}

static void sha3pl_work_drop_run(struct sha3pl_work *work, struct sha3pl_run *run)
{
	list_del(&run->in_batch);
	sha3pl_pool_put(run);
	atomic_dec(&work->account->runs_held[SHA3PL_FOR_BATCHES]);
}

static int sha3pl_deliver_run(struct sha3pl_run *run)
{
	const struct sha3pl_result *result, *end = run->results + run->result_count;

	for (result = run->results; result < end; result++) {
		void *from = run->out.cpu + result->offset;

		if (result->opcode)
			sha3pl_kinds[result->opcode]->finish(from, result->note);
		if (copy_to_user(result->to, from, result->len))
			return -EFAULT;
	}
	run->result_count = 0;
	return 0;
}

/* For work that was submitted whole. Its runs end in order. */
bool sha3pl_work_has_ended(const struct sha3pl_work *work)
{
	return !work->in_flight ||
	       READ_ONCE(list_last_entry(&work->runs, struct sha3pl_run, in_batch)->status) !=
	       -EINPROGRESS;
}

void sha3pl_work_wait_one(struct sha3pl_work *work)
{
	struct sha3pl_run *run = work->awaited, *before = list_prev_entry(run, in_batch);
	int err = sha3pl_wait(run);

	work->err = work->err ?: err;
	work->in_flight--;
	work->awaited = list_next_entry(run, in_batch);
	sha3pl_run_release_input(run);
	if (work->eager && !work->err)
		work->err = sha3pl_deliver_run(run);
	/* Until now, this run may have needed a state that the one before it saved. */
	if (!list_is_first(&run->in_batch, &work->runs) && !before->result_count)
		sha3pl_work_drop_run(work, before);
}

void sha3pl_work_wait(struct sha3pl_work *work)
{
	while (work->in_flight)
		sha3pl_work_wait_one(work);
}

/* Waits for the device if need be, and gives the runs back. */
void sha3pl_work_release(struct sha3pl_work *work)
{
	struct sha3pl_run *run, *next;

	sha3pl_work_wait(work);
	list_for_each_entry_safe(run, next, &work->runs, in_batch)
		sha3pl_work_drop_run(work, run);
}

/* Waits, and writes the results to the caller if all went well. Returns the count of jobs. */
int sha3pl_work_deliver(struct sha3pl_work *work)
{
	struct sha3pl_run *run;

	sha3pl_work_wait(work);
	list_for_each_entry(run, &work->runs, in_batch)
		work->err = work->err ?: sha3pl_deliver_run(run);
	return work->err ?: work->job_count;
}
