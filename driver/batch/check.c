// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/bits.h>
#include <linux/build_bug.h>
#include <linux/errno.h>
#include <linux/string.h>

#include "batch/check.h"
#include "batch/kind.h"

int sha3pl_check_batch(const struct sha3pl_batch *batch, u32 max_jobs)
{
	if (batch->flags & ~SHA3PL_BATCH_EAGER || batch->ticket || batch->reserved[0] ||
	    batch->reserved[1] || batch->reserved[2] || !batch->job_count ||
	    batch->job_size < SHA3PL_JOB_SIZE_VER0 || batch->jobs != (unsigned long)batch->jobs)
		return -EINVAL;
	return batch->job_count > max_jobs ? -EMSGSIZE : 0;
}

/* The opcode, rate, pad, reserved0 and flags, as one number. */
static u64 sha3pl_job_head(const struct sha3pl_job *job)
{
	u64 head;

	static_assert(sizeof(head) == offsetof(struct sha3pl_job, in_len));
	memcpy(&head, job, sizeof(head));
	return head;
}

/* Returns how many of @count jobs, from the first on, have the same head. */
u32 sha3pl_count_alike(const struct sha3pl_job *jobs, u32 count)
{
	const struct sha3pl_job *job = jobs + 1, *end = jobs + count;
	u64 head = sha3pl_job_head(jobs);

	while (job < end && sha3pl_job_head(job) == head)
		job++;
	return job - jobs;
}

/* Returns 0 and fills in @demand, or -EINVAL, or -EMSGSIZE. Not for jobs in an area. */
int sha3pl_check_jobs(const struct sha3pl_job *jobs, u32 count, struct sha3pl_demand *demand)
{
	const struct sha3pl_job *job = jobs, *end = jobs + count;
	u64 in_total = 0, out_total = 0;

	*demand = (struct sha3pl_demand){};
	while (job < end) {
		const struct sha3pl_kind *kind = sha3pl_kind_of(job);
		const struct sha3pl_job *first = job;
		/* Each of these is the OR of a field, over the jobs that are like the first. */
		u64 ins = 0, addresses = 0;
		u32 fds = 0, repeats = 0;

		do {
			in_total += job->in_len;
			out_total += job->out_len;
			ins |= job->in;
			addresses |= job->out | job->state;
			fds |= job->fd;
			repeats |= job->repeat;
		} while (++job < end && sha3pl_job_head(job) == sha3pl_job_head(first));

		/* A file's offset may have 64 bits on any CPU. An address must fit a pointer. */
		if (!(first->flags & SHA3PL_JOB_FILE))
			addresses |= ins;
		if (!kind || first->reserved0 || repeats || addresses != (unsigned long)addresses ||
		    (fds && !(first->flags & SHA3PL_JOB_FILE)) || !kind->check(first, job - first))
			return -EINVAL;
		demand->opcodes |= BIT(first->opcode);
		demand->permutations += kind->measure(first, job - first);
	}
	return in_total > SHA3PL_MAX_IN || out_total > SHA3PL_MAX_OUT ? -EMSGSIZE : 0;
}
