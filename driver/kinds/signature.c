// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* SHA3PL_OP_SIGNATURE: an operation of ML-DSA, or a part of one of SLH-DSA. */
#include <linux/errno.h>
#include <linux/uaccess.h>

#include "batch/builder.h"
#include "core/ring.h"
#include "engine/family.h"
#include "generated/sha3pl_regs.h"
#include "kinds/kinds.h"
#include "signature/answers.h"
#include "signature/job.h"

/* Users take turns a run at a time, and a caller can be killed between runs. So runs stay short. */
#define SHA3PL_RUN_CYCLES	100000

static bool sha3pl_signature_check(const struct sha3pl_job *jobs, u32 count)
{
	struct sha3pl_signature_shape shape;
	u32 i;

	if (jobs->flags || !sha3pl_signature_shape(&shape, jobs->scheme, jobs->operation, 0))
		return false;
	for (i = 0; i < count; i++) {
		u32 in_len = jobs[i].in_len;
		bool fits = in_len == shape.in_len ||
			    (i && in_len == shape.in_len - shape.chained_len);

		if (shape.operation == SHA3PL_OPERATION_VERIFY)
			fits = in_len <= shape.in_len;
		if (!fits || jobs[i].out_len != shape.out_len)
			return false;
	}
	return true;
}

/* Even one job would hold the short ring up for too long. */
static u32 sha3pl_signature_measure(const struct sha3pl_job *jobs, u32 count)
{
	return count * (SHA3PL_SHORT_PERMUTATIONS + 1);
}

static bool sha3pl_operands_are_valid(const struct sha3pl_signature_operands *given,
				      const struct sha3pl_signature_shape *shape, u32 in_len)
{
	u64 addresses = given->key | given->signature | given->prefix;

	return addresses == (unsigned long)addresses &&
	       given->key_len == shape->key_len + shape->public_key_len &&
	       given->signature_len == shape->signature_len &&
	       given->round < (shape->attempts ? SHA3PL_MAX_ROUNDS : 1) &&
	       given->prefix_len <=
			(shape->operation == SHA3PL_OPERATION_VERIFY ? shape->in_len - in_len : 0);
}

static bool sha3pl_copy_part(u8 *to, u64 from, u32 len)
{
	return !len || !copy_from_user(to, u64_to_user_ptr(from), len);
}

/*
 * Inputs are copied, never pinned: the caller cannot change them then, and the pool
 * wipes them. @earlier is where the job before writes its output, and is updated.
 */
static int sha3pl_signature_build_one(struct sha3pl_run *run, const struct sha3pl_job *job,
				      const struct sha3pl_signature_shape *shape,
				      dma_addr_t *earlier)
{
	const size_t verdict = offsetof(struct sha3pl_signature_operands, verdict);
	u8 __user *operands = u64_to_user_ptr(job->operands);
	struct sha3pl_signature_operands given;
	struct sha3pl_signature_places at;
	u32 out;

	if (copy_from_user(&given, operands, verdict))
		return -EFAULT;
	if (!sha3pl_operands_are_valid(&given, shape, job->in_len))
		return -EINVAL;
	at = sha3pl_signature_add(run, shape, given.prefix_len + job->in_len, given.round,
				  *earlier);
	if (!sha3pl_copy_part(at.key, given.key, shape->key_len) ||
	    !sha3pl_copy_part(at.signature, given.signature, shape->signature_len) ||
	    !sha3pl_copy_part(at.in, given.prefix, given.prefix_len) ||
	    !sha3pl_copy_part(at.in + given.prefix_len, job->in, job->in_len))
		return -EFAULT;

	*earlier = run->out.dma + at.result;
	out = at.result + shape->public_key_len;
	if (shape->public_key_len)
		sha3pl_owe_unfinished(run, u64_to_user_ptr(given.key), at.result,
				      shape->public_key_len, job->opcode, at.verdict - at.result);
	if (shape->out_len)
		sha3pl_owe_unfinished(run, u64_to_user_ptr(job->out), out, shape->out_len,
				      job->opcode, at.verdict - out);
	sha3pl_owe_output(run, operands + verdict, at.verdict, 1);
	return 0;
}

static int sha3pl_signature_build(struct sha3pl_builder *b, const struct sha3pl_job *jobs,
				  u32 count)
{
	const struct sha3pl_dev *dev = b->run->dev;
	int err = sha3pl_offers_scheme(dev, jobs->scheme) ? 0 : -EOPNOTSUPP;
	struct sha3pl_signature_shape shape;
	dma_addr_t earlier = 0;
	struct sha3pl_room room;
	u32 i;

	sha3pl_signature_shape(&shape, jobs->scheme, jobs->operation, sha3pl_port_bytes(dev));
	room = sha3pl_signature_room(&shape);
	for (i = 0; i < count && !err; i++) {
		if (b->run->cycles && b->run->cycles + shape.cycles > SHA3PL_RUN_CYCLES)
			err = sha3pl_builder_next_run(b);
		err = err ?: sha3pl_reserve(b, room) ?:
		      sha3pl_signature_build_one(b->run, &jobs[i], &shape, &earlier);
	}
	return err;
}

const struct sha3pl_kind sha3pl_signature_kind = {
	.name = "signature",
	.hw_opcodes = SHA3PL_OPCODES_SIGNATURE,
	.check = sha3pl_signature_check,
	.measure = sha3pl_signature_measure,
	.build = sha3pl_signature_build,
	.withholds = sha3pl_verdict_withholds,
	.known_answers = sha3pl_check_signature_answers,
};
