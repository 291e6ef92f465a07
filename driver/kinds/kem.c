// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* SHA3PL_OP_KEM: a whole key generation, encapsulation or decapsulation. */
#include <linux/errno.h>
#include <linux/uaccess.h>

#include "batch/builder.h"
#include "generated/sha3pl_regs.h"
#include "kem/answers.h"
#include "kem/job.h"
#include "kinds/kinds.h"

/* One job alone goes to the short ring. More would hold up short hashes there for too long. */
#define SHA3PL_KEM_MEASURE	100

static bool sha3pl_kem_check(const struct sha3pl_job *jobs, u32 count)
{
	struct sha3pl_kem_shape shape;
	u32 i;

	if (jobs->flags || !sha3pl_kem_sizes(jobs->scheme)->public_key ||
	    !jobs->operation || jobs->operation > SHA3PL_OPERATION_DECAPS)
		return false;
	shape = sha3pl_kem_shape(jobs->scheme, jobs->operation);
	for (i = 0; i < count; i++)
		if (jobs[i].in_len != shape.in_len || jobs[i].out_len != shape.out_len)
			return false;
	return true;
}

static u32 sha3pl_kem_measure(const struct sha3pl_job *jobs, u32 count)
{
	return count * SHA3PL_KEM_MEASURE;
}

/* Inputs are copied, never pinned: the caller cannot change them then, and the pool wipes them. */
static int sha3pl_kem_build_one(struct sha3pl_run *run, const struct sha3pl_job *job,
				const struct sha3pl_kem_shape *shape)
{
	struct sha3pl_kem_operands __user *operands = u64_to_user_ptr(job->operands);
	u8 __user *verdict = (u8 __user *)operands + offsetof(struct sha3pl_kem_operands, verdict);
	struct sha3pl_kem_operands given;
	u32 before_verdict = sha3pl_kem_result_len(shape) - 1;
	struct sha3pl_kem_places at;

	if (copy_from_user(&given, operands, offsetof(struct sha3pl_kem_operands, shared_secret)))
		return -EFAULT;
	if (given.key_len != shape->key_len + shape->key_out_len || given.reserved ||
	    given.key != (unsigned long)given.key)
		return -EINVAL;
	at = sha3pl_kem_add(run, shape);
	if (copy_from_user(at.in, u64_to_user_ptr(job->in), shape->in_len) ||
	    (shape->key_len && copy_from_user(at.key, u64_to_user_ptr(given.key), shape->key_len)))
		return -EFAULT;

	if (shape->out_len)
		sha3pl_owe_unfinished(run, u64_to_user_ptr(job->out), at.result, shape->out_len,
				      SHA3PL_OP_KEM, before_verdict);
	if (shape->key_out_len)
		sha3pl_owe_unfinished(run, u64_to_user_ptr(given.key), at.result + shape->out_len,
				      shape->key_out_len, SHA3PL_OP_KEM, shape->key_out_len);
	/* The shared secret comes just before the verdict, for the caller too. */
	sha3pl_owe_output(run, verdict - shape->shared_len,
			  at.result + before_verdict - shape->shared_len, shape->shared_len + 1);
	return 0;
}

static int sha3pl_kem_build(struct sha3pl_builder *b, const struct sha3pl_job *jobs, u32 count)
{
	const struct sha3pl_kem_shape shape = sha3pl_kem_shape(jobs->scheme, jobs->operation);
	const struct sha3pl_room room = {
		.descs = 1,
		.in = shape.key_len + shape.in_len,
		.out = ALIGN(sha3pl_kem_result_len(&shape), SHA3PL_DESC_ALIGN),
	};
	int err = sha3pl_offers_scheme(b->run->dev, shape.scheme) ? 0 : -EOPNOTSUPP;
	u32 i;

	for (i = 0; i < count && !err; i++)
		err = sha3pl_reserve(b, room) ?: sha3pl_kem_build_one(b->run, &jobs[i], &shape);
	return err;
}

const struct sha3pl_kind sha3pl_kem_kind = {
	.name = "KEM",
	.hw_opcodes = SHA3PL_OPCODES_KEM,
	.check = sha3pl_kem_check,
	.measure = sha3pl_kem_measure,
	.build = sha3pl_kem_build,
	.withholds = sha3pl_verdict_withholds,
	.known_answers = sha3pl_check_kem_answers,
};
