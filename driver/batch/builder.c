// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Turns a batch into runs. Each is submitted as it fills, so the device hashes
 * one while the next is prepared.
 */
#include <linux/sched/signal.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "batch/account.h"
#include "batch/builder.h"
#include "core/compat.h"

#define SHA3PL_RUNS_IN_FLIGHT	4
/* The first run pins little, so that the device starts early; each next one twice as much. */
#define SHA3PL_FIRST_RUN_PAGES	16
#define SHA3PL_JOBS_ON_STACK	12

static int sha3pl_new_run(struct sha3pl_builder *b)
{
	struct sha3pl_run *run = sha3pl_account_get_run(b->work->account, SHA3PL_FOR_BATCHES);

	if (IS_ERR(run))
		return PTR_ERR(run);
	list_add_tail(&run->in_batch, &b->work->runs);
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

static int sha3pl_make_room(struct sha3pl_builder *b)
{
	if (likely(sha3pl_run_fits_job(b->run) && sha3pl_page_room(b)))
		return 0;
	return sha3pl_next_run(b);
}

/* Goes on with the hash in a new job. */
int sha3pl_split(struct sha3pl_builder *b)
{
	int err;

	sha3pl_chain_save(&b->chain);
	err = sha3pl_make_room(b);
	if (!err)
		sha3pl_chain_resume(&b->chain, b->run);
	return err;
}

/* Results that follow one another on both sides take one copy. */
static __always_inline void sha3pl_owe_output(struct sha3pl_run *run, u8 __user *to, u32 offset,
					      u32 len)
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

static noinline int sha3pl_add_job(struct sha3pl_builder *b, const struct sha3pl_job *job)
{
	int err = sha3pl_make_room(b);

	if (err)
		return err;
	if (job->flags & SHA3PL_JOB_LOAD)
		err = sha3pl_begin_from_state(b, job);
	else
		sha3pl_chain_begin(&b->chain, b->run, job->rate, job->pad, NULL);
	if (!err)
		err = job->flags & SHA3PL_JOB_FILE ? sha3pl_add_file(b, job) :
						     sha3pl_add_memory(b, job);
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

/* A whole short message, which is what most batches are made of, and room for it. */
static bool sha3pl_is_one_descriptor(const struct sha3pl_run *run, const struct sha3pl_job *job)
{
	return job->flags == SHA3PL_JOB_FINISH && job->in_len - 1 < SHA3PL_MAX_COPIED &&
	       job->out_len - 1 < sha3pl_buffer_room(&run->out) &&
	       job->in_len <= sha3pl_buffer_room(&run->in) && run->desc_count < SHA3PL_RUN_DESCS &&
	       job->in_len + job->out_len <= SHA3PL_JOB_BLOCKS * job->rate;
}

/* Does what sha3pl_add_job() would, in a third of the time. */
static int sha3pl_add_one_descriptor(struct sha3pl_builder *b, struct sha3pl_run *run,
				     const struct sha3pl_job *job)
{
	u32 in_len = job->in_len, in_offset = run->in.used;
	u32 out_len = job->out_len, out_offset = run->out.used;
	struct sha3pl_desc *desc = &run->descs[run->desc_count];

	sha3pl_desc_init(desc, SHA3PL_DESC_SPONGE, job->rate, job->pad,
			 SHA3PL_DESC_FINISH | (run->desc_count ? SHA3PL_DESC_LINK : 0));
	sha3pl_desc_set_buffers(desc, run->in.dma + in_offset, in_len, run->out.dma + out_offset,
				out_len);
	run->in.used = in_offset + in_len;
	run->out.used = out_offset + ALIGN(out_len, SHA3PL_DESC_ALIGN);
	run->bytes += in_len + out_len;
	run->last_job = desc;
	run->desc_count++;
	run->job_count++;
	sha3pl_owe_output(run, u64_to_user_ptr(job->out), out_offset, out_len);
	return sha3pl_copy_later(b, run->in.cpu + in_offset, u64_to_user_ptr(job->in), in_len);
}

static int sha3pl_add_jobs(struct sha3pl_work *work, const struct sha3pl_job *jobs)
{
	const struct sha3pl_job *job, *end = jobs + work->job_count;
	struct sha3pl_builder b = { .work = work, .page_limit = SHA3PL_FIRST_RUN_PAGES };
	u32 permutations;
	int err;

	err = sha3pl_check_jobs(jobs, work->job_count, &permutations);
	if (err)
		return err;
	b.ring = sha3pl_ring_for(permutations);
	err = sha3pl_new_run(&b);
	for (job = jobs; job < end && !err; job++) {
		if (likely(sha3pl_is_one_descriptor(b.run, job)))
			err = sha3pl_add_one_descriptor(&b, b.run, job);
		else
			err = sha3pl_add_job(&b, job);
	}
	return err ?: sha3pl_submit_run(&b);
}

/* Submits the whole batch. Whatever this returns, the work must be released. */
int sha3pl_work_start(struct sha3pl_work *work, const struct sha3pl_batch *batch,
		      struct sha3pl_account *account)
{
	struct sha3pl_job few[SHA3PL_JOBS_ON_STACK] __uninitialized, *jobs = few;
	size_t size = batch->job_count * sizeof(*jobs);
	int err = sha3pl_check_batch(batch, SHA3PL_MAX_JOBS);

	*work = (struct sha3pl_work){
		.job_count = batch->job_count,
		.eager = batch->flags & SHA3PL_BATCH_EAGER,
		.account = account,
	};
	INIT_LIST_HEAD(&work->runs);
	if (err)
		return err;

	if (size > sizeof(few))
		jobs = kmalloc(size, GFP_KERNEL_ACCOUNT);
	if (!jobs)
		return -ENOMEM;
	if (copy_from_user(jobs, u64_to_user_ptr(batch->jobs), size))
		err = -EFAULT;
	else
		err = sha3pl_add_jobs(work, jobs);
	if (jobs != few)
		kfree(jobs);
	return err;
}
