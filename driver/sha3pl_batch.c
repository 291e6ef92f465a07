// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Turns a batch into runs. Each is submitted as it fills, so the device hashes
 * one while the next is pinned. Results stay in the runs' buffers until every
 * run has succeeded, so a failed batch leaves its caller's memory as it was.
 */
#include <linux/mm.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "sha3pl.h"
#include "sha3pl_batch.h"
#include "sha3pl_chain.h"

#define SHA3PL_RUNS_IN_FLIGHT	4
/* The first run pins little, so that the device starts early; each next one twice as much. */
#define SHA3PL_FIRST_RUN_PAGES	16

struct sha3pl_builder {
	struct sha3pl_work *work;
	struct sha3pl_run *run;
	struct sha3pl_chain chain;
	enum sha3pl_ring_id ring;
	u32 page_limit;
	/* A copy put off, so that the inputs next to it can join it. */
	const u8 __user *copy_from;
	u8 *copy_to;
	u32 copy_len;
};

static void sha3pl_work_drop_run(struct sha3pl_work *work, struct sha3pl_run *run)
{
	list_del(&run->in_batch);
	sha3pl_run_put(run);
	atomic_dec(work->held);
}

static void sha3pl_work_wait_one(struct sha3pl_work *work)
{
	struct sha3pl_run *run = work->awaited, *before = list_prev_entry(run, in_batch);
	int err = sha3pl_engine_wait(run);

	work->err = work->err ?: err;
	work->in_flight--;
	work->awaited = list_next_entry(run, in_batch);
	sha3pl_run_release_input(run);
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

static int sha3pl_deliver_run(struct sha3pl_run *run)
{
	const struct sha3pl_result *result, *end = run->results + run->result_count;

	for (result = run->results; result < end; result++) {
		void *from = run->out.cpu + result->offset;

		if (result->is_state) {
			struct sha3pl_state *state = from;

			state->position = result->position;
			state->squeezing = result->squeezing;
		}
		if (copy_to_user(result->to, from, result->len))
			return -EFAULT;
	}
	return 0;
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

static int sha3pl_flush_copy(struct sha3pl_builder *b)
{
	u32 len = b->copy_len;

	b->copy_len = 0;
	return len && copy_from_user(b->copy_to, b->copy_from, len) ? -EFAULT : 0;
}

static int sha3pl_new_run(struct sha3pl_builder *b)
{
	struct sha3pl_work *work = b->work;
	struct sha3pl_run *run = ERR_PTR(-EDQUOT);

	if (atomic_inc_return(work->held) <= SHA3PL_USER_RUNS)
		run = sha3pl_run_get(NULL, GFP_KERNEL);
	if (IS_ERR(run)) {
		atomic_dec(work->held);
		return PTR_ERR(run);
	}
	list_add_tail(&run->in_batch, &work->runs);
	b->run = run;
	return 0;
}

static int sha3pl_submit_run(struct sha3pl_builder *b)
{
	int err = sha3pl_flush_copy(b) ?: sha3pl_engine_submit(b->run, b->ring, true);

	if (!err && !b->work->in_flight++)
		b->work->awaited = b->run;
	return err;
}

static int sha3pl_next_run(struct sha3pl_builder *b)
{
	int err = sha3pl_submit_run(b);

	if (err)
		return err;
	if (b->work->in_flight == SHA3PL_RUNS_IN_FLIGHT)
		sha3pl_work_wait_one(b->work);
	if (b->work->err)
		return b->work->err;
	if (fatal_signal_pending(current))
		return -EINTR;
	cond_resched();
	b->page_limit = min_t(u32, 2 * b->page_limit, SHA3PL_RUN_DESCS);
	return sha3pl_new_run(b);
}

static __always_inline int sha3pl_make_room(struct sha3pl_builder *b)
{
	if (likely(sha3pl_run_fits_job(b->run) && b->run->page_count < b->page_limit))
		return 0;
	return sha3pl_next_run(b);
}

/* Goes on with the hash in a new job. */
static int sha3pl_split(struct sha3pl_builder *b)
{
	int err;

	sha3pl_chain_save(&b->chain);
	err = sha3pl_make_room(b);
	if (!err)
		sha3pl_chain_resume(&b->chain, b->run);
	return err;
}

/* Each of these takes some of the input, and returns how much: 0 if the job is full. */
static int sha3pl_copy_some(struct sha3pl_builder *b, const u8 __user *in, u32 len)
{
	u8 *to;

	len = min3(len, sha3pl_chain_in_room(&b->chain), sha3pl_buffer_room(&b->run->in));
	if (!len)
		return 0;
	to = sha3pl_chain_absorb_copy(&b->chain, len);
	if (in != b->copy_from + b->copy_len || to != b->copy_to + b->copy_len) {
		if (sha3pl_flush_copy(b))
			return -EFAULT;
		b->copy_from = in;
		b->copy_to = to;
	}
	b->copy_len += len;
	return len;
}

static int sha3pl_pin_some(struct sha3pl_builder *b, const u8 __user *in, u32 len)
{
	struct sha3pl_run *run = b->run;
	struct page **pages = run->pages + run->page_count;
	u32 offset = offset_in_page(in), taken = 0;
	int count, i = 0;

	len = min(len, sha3pl_chain_in_room(&b->chain));
	/* Each page may need a descriptor, and the open job may have used its own. */
	count = min3((u32)DIV_ROUND_UP(offset + len, PAGE_SIZE), b->page_limit - run->page_count,
		     (u32)(SHA3PL_RUN_DESCS - run->desc_count + !b->chain.job->in_len));
	if (!len || !count)
		return 0;
	count = pin_user_pages_fast((unsigned long)in & PAGE_MASK, count, 0, pages);
	if (count <= 0)
		return count == -ENOMEM || count == -EINTR ? count : -EFAULT;
	run->page_count += count;

	while (i < count) {
		struct page *first = pages[i++];
		u32 size = PAGE_SIZE;
		dma_addr_t addr;

		for (; i < count && size < SHA3PL_MAX_MAPPING; i++, size += PAGE_SIZE)
			if (page_to_pfn(pages[i]) != page_to_pfn(first) + size / PAGE_SIZE)
				break;
		size = min(size - offset, len - taken);
		if (sha3pl_run_map(run, first, offset, size, &addr))
			return -ENOMEM;
		sha3pl_chain_absorb(&b->chain, addr, size);
		taken += size;
		offset = 0;
	}
	return taken;
}

static int sha3pl_add_input(struct sha3pl_builder *b, const struct sha3pl_job *job)
{
	const u8 __user *in = u64_to_user_ptr(job->in);
	u32 left = job->in_len;

	while (left) {
		int taken = job->in_len <= SHA3PL_MAX_COPIED ? sha3pl_copy_some(b, in, left) :
							       sha3pl_pin_some(b, in, left);

		if (!taken)
			taken = sha3pl_split(b);
		if (taken < 0)
			return taken;
		in += taken;
		left -= taken;
	}
	return 0;
}

/* Results that follow one another on both sides take one copy. */
static void sha3pl_owe_output(struct sha3pl_run *run, u8 __user *to, u32 offset, u32 len)
{
	struct sha3pl_result *last = run->results + run->result_count - 1;

	if (run->result_count && !last->is_state && last->to + last->len == to &&
	    last->offset + last->len == offset)
		last->len += len;
	else
		run->results[run->result_count++] = (struct sha3pl_result){ to, offset, len };
}

static void sha3pl_owe_state(struct sha3pl_builder *b, const struct sha3pl_job *job, u32 offset)
{
	b->run->results[b->run->result_count++] = (struct sha3pl_result){
		.to = u64_to_user_ptr(job->state),
		.offset = offset,
		.len = sizeof(struct sha3pl_state),
		.is_state = true,
		.squeezing = b->chain.squeezing,
		.position = b->chain.position,
	};
}

static int sha3pl_add_output(struct sha3pl_builder *b, const struct sha3pl_job *job)
{
	u8 __user *out = u64_to_user_ptr(job->out);
	u32 left = job->out_len;

	while (left) {
		u32 len = min(left, sha3pl_chain_out_room(&b->chain));
		int err = len ? 0 : sha3pl_split(b);

		if (err)
			return err;
		if (len)
			sha3pl_owe_output(b->run, out, sha3pl_chain_squeeze(&b->chain, len), len);
		out += len;
		left -= len;
	}
	return 0;
}

static noinline int sha3pl_begin_from_state(struct sha3pl_builder *b, const struct sha3pl_job *job)
{
	struct sha3pl_state state;
	int err = -EFAULT;

	if (!copy_from_user(&state, u64_to_user_ptr(job->state), sizeof(state)))
		err = sha3pl_check_state(job, &state);
	if (!err)
		sha3pl_chain_begin(&b->chain, b->run, job->rate, job->pad, &state);
	memzero_explicit(&state, sizeof(state));
	return err;
}

static int sha3pl_add_job(struct sha3pl_builder *b, const struct sha3pl_job *job)
{
	int err = sha3pl_make_room(b);

	if (err)
		return err;
	if (job->flags & SHA3PL_JOB_LOAD)
		err = sha3pl_begin_from_state(b, job);
	else
		sha3pl_chain_begin(&b->chain, b->run, job->rate, job->pad, NULL);
	err = err ?: sha3pl_add_input(b, job);
	if (err)
		return err;
	if (job->opcode == SHA3PL_OP_PERMUTE)
		sha3pl_chain_permute(&b->chain);
	if (job->flags & SHA3PL_JOB_FINISH)
		sha3pl_chain_finish(&b->chain);
	err = sha3pl_add_output(b, job);
	if (!err && job->flags & SHA3PL_JOB_SAVE)
		sha3pl_owe_state(b, job, sha3pl_chain_save(&b->chain));
	return err;
}

static int sha3pl_add_jobs(struct sha3pl_work *work, const struct sha3pl_job *jobs)
{
	struct sha3pl_builder b = { .work = work, .page_limit = SHA3PL_FIRST_RUN_PAGES };
	u32 permutations, i;
	int err;

	err = sha3pl_check_jobs(jobs, work->job_count, &permutations);
	if (err)
		return err;
	b.ring = sha3pl_ring_for(permutations);
	err = sha3pl_new_run(&b);
	for (i = 0; i < work->job_count && !err; i++)
		err = sha3pl_add_job(&b, &jobs[i]);
	return err ?: sha3pl_submit_run(&b);
}

/* Submits the whole batch. Whatever this returns, the work must be released. */
int sha3pl_work_start(struct sha3pl_work *work, const struct sha3pl_batch *batch, atomic_t *held)
{
	struct sha3pl_job *jobs;
	int err;

	*work = (struct sha3pl_work){ .job_count = batch->job_count, .held = held };
	INIT_LIST_HEAD(&work->runs);
	if (batch->flags || batch->ticket || batch->reserved[0] || batch->reserved[1] ||
	    batch->job_size != sizeof(*jobs) || !batch->job_count ||
	    batch->jobs != (unsigned long)batch->jobs)
		return -EINVAL;
	if (batch->job_count > SHA3PL_MAX_JOBS)
		return -EMSGSIZE;

	jobs = memdup_user(u64_to_user_ptr(batch->jobs), batch->job_count * sizeof(*jobs));
	if (IS_ERR(jobs))
		return PTR_ERR(jobs);
	err = sha3pl_add_jobs(work, jobs);
	kfree(jobs);
	return err;
}
