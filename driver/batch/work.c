// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/mm.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "batch/account.h"
#include "batch/input/watch.h"
#include "batch/kind.h"
#include "batch/work.h"
#include "core/pool.h"
#include "core/run.h"
#include "core/wait.h"

/* What a run owed the caller when it was taken back. Its output's bytes follow @results. */
struct sha3pl_kept {
	struct list_head node;
	size_t size;
	u32 count;
	struct sha3pl_result results[];
};

void sha3pl_work_init(struct sha3pl_work *work, struct sha3pl_account *account)
{
	/* Field by field: for an initializer, the compiler would call memset(). */
	INIT_LIST_HEAD(&work->runs);
	INIT_LIST_HEAD(&work->kept);
	INIT_LIST_HEAD(&work->watches);
	work->job_count = 0;
	work->eager = false;
	work->in_flight = 0;
	work->spare = NULL;
	work->err = 0;
	work->account = account;
	work->charges = 0;
}

/* Adds an empty run to the work. Returns it, or an error pointer. */
struct sha3pl_run *sha3pl_work_add_run(struct sha3pl_work *work)
{
	struct sha3pl_run *run = work->spare;

	if (run) {
		work->spare = NULL;
		sha3pl_run_reuse(run);
	} else {
		if (sha3pl_account_charge(work->account, SHA3PL_FOR_BATCHES))
			return ERR_PTR(-EDQUOT);
		work->charges++;
		run = sha3pl_account_get_run(work->account);
		if (IS_ERR(run))
			return run;
	}
	list_add_tail(&run->in_batch, &work->runs);
	return run;
}

static void sha3pl_work_drop_spare(struct sha3pl_work *work)
{
	if (!work->spare)
		return;
	sha3pl_pool_put(work->spare);
	work->spare = NULL;
	work->charges--;
	sha3pl_account_refund(work->account, SHA3PL_FOR_BATCHES, 1);
}

/* For a run that has ended and owes nothing. Using it again saves a wipe and its cache work. */
static void sha3pl_work_set_aside(struct sha3pl_work *work, struct sha3pl_run *run)
{
	sha3pl_work_drop_spare(work);
	list_del(&run->in_batch);
	work->spare = run;
	if (work->err || run->out_is_dirty)
		sha3pl_work_drop_spare(work);
}

/* Copies @count results to the caller from @bytes. Sets @dirty if it had to write to those. */
static int sha3pl_copy_results(const struct sha3pl_result *result, u32 count, u8 *bytes,
			       bool *dirty)
{
	for (; count; count--, result++) {
		if (result->opcode) {
			const struct sha3pl_kind *kind = sha3pl_kinds[result->opcode];

			if (kind->finish) {
				kind->finish(bytes + result->offset, result->note);
				*dirty = true;
			} else if (kind->withholds(bytes + result->offset, result->note)) {
				continue;
			}
		}
		if (copy_to_user(result->to, bytes + result->offset, result->len))
			return -EFAULT;
	}
	return 0;
}

static int sha3pl_deliver_run(struct sha3pl_run *run)
{
	u32 count = run->result_count;

	run->result_count = 0;
	return sha3pl_copy_results(run->results, count, run->out.cpu, &run->out_is_dirty);
}

static int sha3pl_deliver_kept(struct sha3pl_kept *kept)
{
	bool dirty;

	return sha3pl_copy_results(kept->results, kept->count, (u8 *)&kept->results[kept->count],
				   &dirty);
}

/* For work that was submitted whole. Its runs end in order, so the last one tells. */
bool sha3pl_work_has_ended(const struct sha3pl_work *work)
{
	return !work->in_flight ||
	       sha3pl_has_ended(list_last_entry(&work->runs, struct sha3pl_run, in_batch));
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
		sha3pl_work_set_aside(work, before);
}

/* Waits for every run that was submitted. No more may be added afterwards. */
void sha3pl_work_wait(struct sha3pl_work *work)
{
	while (work->in_flight) {
		/* Wiped now, while the device still has something to do. */
		sha3pl_work_drop_spare(work);
		sha3pl_work_wait_one(work);
	}
	sha3pl_work_drop_spare(work);
	if (!list_empty(&work->watches)) {
		int err = sha3pl_watches_end(&work->watches);

		work->err = work->err ?: err;
	}
}

/* Waits, and writes the results to the caller if all went well. Returns the count of jobs. */
int sha3pl_work_deliver(struct sha3pl_work *work)
{
	struct sha3pl_kept *kept;
	struct sha3pl_run *run;

	sha3pl_work_wait(work);
	list_for_each_entry(kept, &work->kept, node)
		work->err = work->err ?: sha3pl_deliver_kept(kept);
	list_for_each_entry(run, &work->runs, in_batch)
		work->err = work->err ?: sha3pl_deliver_run(run);
	return work->err ?: work->job_count;
}

static bool sha3pl_keep_results(struct sha3pl_work *work, const struct sha3pl_run *run, gfp_t gfp)
{
	struct sha3pl_kept *kept;
	size_t size = struct_size(kept, results, run->result_count) + run->out.used;

	kept = kvmalloc(size, gfp);
	if (!kept)
		return false;
	kept->size = size;
	kept->count = run->result_count;
	memcpy(kept->results, run->results, flex_array_size(kept, results, kept->count));
	memcpy(&kept->results[kept->count], run->out.cpu, run->out.used);
	list_add_tail(&kept->node, &work->kept);
	return true;
}

/*
 * If the work has ended, copies its results aside and returns its runs to the
 * pool. It can still be delivered. Returns whether any run went back.
 */
bool sha3pl_work_take_back(struct sha3pl_work *work, gfp_t gfp)
{
	struct sha3pl_run *run, *next;
	bool any = false;

	if (list_empty(&work->runs) || !sha3pl_work_has_ended(work))
		return false;
	sha3pl_work_wait(work);
	list_for_each_entry_safe(run, next, &work->runs, in_batch) {
		if (!work->err && run->result_count && !sha3pl_keep_results(work, run, gfp))
			break;
		list_del(&run->in_batch);
		sha3pl_pool_put(run);
		any = true;
	}
	return any;
}

/* Waits for the device if need be, frees all that the work holds, and leaves @charges of it. */
static void sha3pl_work_empty(struct sha3pl_work *work, u32 charges)
{
	struct sha3pl_kept *kept, *next_kept;
	struct sha3pl_run *run, *next;

	sha3pl_work_wait(work);
	list_for_each_entry_safe(run, next, &work->runs, in_batch)
		sha3pl_pool_put(run);
	list_for_each_entry_safe(kept, next_kept, &work->kept, node)
		kvfree_sensitive(kept, kept->size);
	INIT_LIST_HEAD(&work->runs);
	INIT_LIST_HEAD(&work->kept);
	sha3pl_account_refund(work->account, SHA3PL_FOR_BATCHES, work->charges - charges);
	work->charges = charges;
}

/* Makes it fail with @err. It stays charged as one run, so that failed tickets cannot pile up. */
void sha3pl_work_abort(struct sha3pl_work *work, int err)
{
	sha3pl_work_empty(work, min(work->charges, 1U));
	work->err = err;
}

void sha3pl_work_release(struct sha3pl_work *work)
{
	sha3pl_work_empty(work, 0);
}
