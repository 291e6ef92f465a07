// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* Everything that the batch call demands of a job from userspace. */
#include <linux/errno.h>
#include <linux/string.h>

#include "sha3pl_batch.h"

#define SHA3PL_JOB_STATE	(SHA3PL_JOB_LOAD | SHA3PL_JOB_SAVE)
#define SHA3PL_JOB_FLAGS	(SHA3PL_JOB_STATE | SHA3PL_JOB_FINISH)

static bool sha3pl_sponge_job_is_valid(const struct sha3pl_job *job)
{
	if (!job->rate || job->rate > SHA3PL_MAX_RATE || job->rate % 8)
		return false;
	/* The padding has a first bit, and its last must not cancel against it. */
	if (!job->pad || job->pad >= 0x80)
		return false;
	/* A loaded sponge may be squeezing already: its state tells. */
	return !job->out_len || job->flags & (SHA3PL_JOB_FINISH | SHA3PL_JOB_LOAD);
}

static bool sha3pl_job_is_valid(const struct sha3pl_job *job)
{
	u64 addresses = job->in | job->out | job->state;

	if (job->reserved0 || job->reserved1 || job->flags & ~SHA3PL_JOB_FLAGS)
		return false;
	if (addresses != (unsigned long)addresses)
		return false;
	if (job->opcode == SHA3PL_OP_SPONGE)
		return sha3pl_sponge_job_is_valid(job);
	return job->opcode == SHA3PL_OP_PERMUTE && job->flags == SHA3PL_JOB_STATE && !job->rate &&
	       !job->pad && !job->in_len && !job->out_len;
}

/* Also estimates how many permutations the jobs take. */
int sha3pl_check_jobs(const struct sha3pl_job *jobs, u32 count, u32 *permutations)
{
	u32 in_left = SHA3PL_MAX_IN, out_left = SHA3PL_MAX_OUT, estimate = count;
	const struct sha3pl_job *job;

	for (job = jobs; job < jobs + count; job++) {
		if (!sha3pl_job_is_valid(job))
			return -EINVAL;
		if (job->in_len > in_left || job->out_len > out_left)
			return -EMSGSIZE;
		in_left -= job->in_len;
		out_left -= job->out_len;
		if (job->rate)
			estimate += (job->in_len + job->out_len) / job->rate;
	}
	*permutations = estimate;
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
