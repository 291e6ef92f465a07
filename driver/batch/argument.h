/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * Copies the batch call's structures from and to the caller, who may have been
 * built with an older or a newer header. See copy_struct_from_user().
 */
#ifndef SHA3PL_BATCH_ARGUMENT_H
#define SHA3PL_BATCH_ARGUMENT_H

#include <linux/minmax.h>
#include <linux/uaccess.h>

#include "uapi/linux/sha3pl.h"

/* No structure will grow past this, so a size from userspace cannot ask for a long scan. */
#define SHA3PL_MAX_STRUCT	4096

/*
 * Reads an ioctl's argument, which starts with its size. @size is ours, and
 * @first_size the first release's. Returns the caller's size, or an error.
 */
static __always_inline int sha3pl_read_argument(void *to, u32 size, u32 first_size,
						const void __user *arg)
{
	u32 given;

	if (get_user(given, (const u32 __user *)arg))
		return -EFAULT;
	if (likely(given == size))
		return copy_from_user(to, arg, size) ? -EFAULT : size;
	if (given < first_size)
		return -EINVAL;
	if (given > SHA3PL_MAX_STRUCT)
		return -E2BIG;
	return copy_struct_from_user(to, size, arg, given) ?: given;
}

/* Writes as much of an answer as both sides know, and puts that length in its size field. */
static inline int sha3pl_write_answer(void __user *arg, u32 given, void *answer, u32 size)
{
	size = min(size, given);
	*(u32 *)answer = size;
	return copy_to_user(arg, answer, size) ? -EFAULT : 0;
}

/* Reads the jobs of a batch that has passed sha3pl_check_batch(). */
static inline int sha3pl_read_jobs(struct sha3pl_job *jobs, const struct sha3pl_batch *batch)
{
	const u8 __user *from = u64_to_user_ptr(batch->jobs);
	int err = 0;
	u32 i;

	if (likely(batch->job_size == sizeof(*jobs)))
		return copy_from_user(jobs, from, batch->job_count * sizeof(*jobs)) ? -EFAULT : 0;
	if (batch->job_size > SHA3PL_MAX_STRUCT)
		return -E2BIG;
	for (i = 0; i < batch->job_count && !err; i++, from += batch->job_size)
		err = copy_struct_from_user(&jobs[i], sizeof(*jobs), from, batch->job_size);
	return err;
}

#endif
