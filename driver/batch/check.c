// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* Everything that the batch call demands of a job from userspace. */
#include <linux/errno.h>
#include <linux/string.h>

#include "batch/work.h"
#include "sponge/chain.h"

/* The fields that say what kind of job it is. A batch's jobs are mostly of one kind. */
#define SHA3PL_JOB_KIND_BYTES	offsetof(struct sha3pl_job, in_len)

int sha3pl_check_batch(const struct sha3pl_batch *batch, u32 max_jobs)
{
	if (batch->flags & ~SHA3PL_BATCH_EAGER || batch->ticket || batch->reserved[0] ||
	    batch->reserved[1] || batch->reserved[2] || !batch->job_count ||
	    batch->job_size != sizeof(struct sha3pl_job) ||
	    batch->jobs != (unsigned long)batch->jobs)
		return -EINVAL;
	return batch->job_count > max_jobs ? -EMSGSIZE : 0;
}

static __always_inline bool sha3pl_kind_is_valid(const struct sha3pl_job *job)
{
	if (job->reserved0 || job->flags & ~SHA3PL_JOB_FLAGS)
		return false;
	if (job->opcode == SHA3PL_OP_PERMUTE)
		return job->flags == SHA3PL_JOB_STATE && !job->rate && !job->pad;
	/* The padding has a first bit, and its last must not cancel against it. */
	return job->opcode == SHA3PL_OP_SPONGE && job->pad && job->pad < 0x80 &&
	       job->rate && job->rate <= SHA3PL_MAX_RATE && job->rate % 8 == 0;
}

static bool sha3pl_operands_are_valid(const struct sha3pl_job *job)
{
	bool from_file = job->flags & SHA3PL_JOB_FILE;
	u64 addresses = (from_file ? 0 : job->in) | job->out | job->state;

	if (job->repeat || (job->fd && !from_file) || addresses != (unsigned long)addresses)
		return false;
	if (likely(job->flags & SHA3PL_JOB_FINISH))
		return true;
	if (job->opcode == SHA3PL_OP_PERMUTE)
		return !job->in_len && !job->out_len;
	/* A loaded sponge may be squeezing already: its state tells. */
	return !job->out_len || job->flags & SHA3PL_JOB_LOAD;
}

/* Also estimates how many permutations the jobs take. */
int sha3pl_check_jobs(const struct sha3pl_job *jobs, u32 count, u32 *permutations)
{
	u64 in_total = 0, out_total = 0, kind, last_kind = 0;
	const struct sha3pl_job *job;
	u32 estimate = count, rate = 0;

	static_assert(sizeof(kind) == SHA3PL_JOB_KIND_BYTES);
	for (job = jobs; job < jobs + count; job++) {
		memcpy(&kind, job, sizeof(kind));
		if (kind != last_kind || !rate) {
			if (!sha3pl_kind_is_valid(job))
				return -EINVAL;
			last_kind = kind;
			rate = job->rate ?: SHA3PL_STATE_BYTES;
		}
		if (!sha3pl_operands_are_valid(job))
			return -EINVAL;
		in_total += job->in_len;
		out_total += job->out_len;
		estimate += (job->in_len + job->out_len) / rate;
	}
	*permutations = estimate;
	return in_total > SHA3PL_MAX_IN || out_total > SHA3PL_MAX_OUT ? -EMSGSIZE : 0;
}

/* Bounds each field, so that no sum or product of them overflows. */
int sha3pl_check_area_job(const struct sha3pl_job *job)
{
	if (job->flags != SHA3PL_JOB_FINISH || !sha3pl_kind_is_valid(job) || job->state ||
	    job->fd || !job->in_len || !job->out_len || job->out % SHA3PL_DESC_ALIGN)
		return -EINVAL;
	if (job->in >= SHA3PL_RUN_BUFFER || job->out >= SHA3PL_RUN_BUFFER ||
	    job->repeat >= SHA3PL_RUN_DESCS ||
	    (u64)job->in_len + job->out_len > SHA3PL_JOB_BLOCKS * job->rate)
		return -EMSGSIZE;
	return 0;
}

/* For a valid job that loads @state. */
int sha3pl_check_state(const struct sha3pl_job *job, const struct sha3pl_state *state)
{
	bool finish = job->flags & SHA3PL_JOB_FINISH;
	bool valid;

	if (job->opcode == SHA3PL_OP_PERMUTE)
		valid = !state->position && !state->squeezing;
	else if (state->squeezing)
		valid = state->squeezing == 1 && state->position <= job->rate && !finish &&
			!job->in_len;
	else
		valid = state->position < job->rate && (finish || !job->out_len);
	return valid && !memchr_inv(state->reserved, 0, sizeof(state->reserved)) ? 0 : -EINVAL;
}
