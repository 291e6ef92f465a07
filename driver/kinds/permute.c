// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* SHA3PL_OP_PERMUTE: one Keccak-f[1600] on the caller's state. */
#include <linux/err.h>
#include <linux/errno.h>
#include <linux/gfp.h>
#include <linux/string.h>
#include <linux/uaccess.h>

#include "batch/builder.h"
#include "batch/check.h"
#include "core/pool.h"
#include "core/ring.h"
#include "core/wait.h"
#include "generated/sha3pl_regs.h"
#include "kinds/kinds.h"
#include "sponge/software.h"

#define SHA3PL_STATE_SIZE	sizeof(struct sha3pl_state)
/* The bytes of a struct sha3pl_state after the Keccak state. For this kind they are all zero. */
#define SHA3PL_STATE_TAIL	(SHA3PL_STATE_SIZE - SHA3PL_STATE_BYTES)

static bool sha3pl_permute_check(const struct sha3pl_job *jobs, u32 count)
{
	u32 i;

	for (i = 0; i < count; i++)
		if (jobs[i].in_len || jobs[i].out_len)
			return false;
	return jobs->flags == SHA3PL_JOB_STATE && !jobs->rate && !jobs->pad;
}

static u32 sha3pl_permute_measure(const struct sha3pl_job *jobs, u32 count)
{
	return count;
}

/* Adds a job. Returns where its state must be put; @saved gets the offset of its result. */
static u8 *sha3pl_add_permutation(struct sha3pl_run *run, u32 *saved)
{
	struct sha3pl_slice slice;

	sha3pl_slice_open(&slice, run, SHA3PL_DESC_PERMUTE, 0, 0);
	*saved = sha3pl_slice_save(&slice, SHA3PL_STATE_SIZE);
	return sha3pl_slice_load_copy(&slice, SHA3PL_STATE_SIZE);
}

static int sha3pl_permute_build(struct sha3pl_builder *b, const struct sha3pl_job *jobs, u32 count)
{
	const struct sha3pl_room room = {
		.descs = 1,
		.in = SHA3PL_DESC_ALIGN + SHA3PL_STATE_SIZE,
		.out = ALIGN(SHA3PL_STATE_SIZE, SHA3PL_DESC_ALIGN),
	};
	u32 i;

	for (i = 0; i < count; i++) {
		void __user *state = u64_to_user_ptr(jobs[i].state);
		int err = sha3pl_reserve(b, room);
		u32 saved;
		u8 *copy;

		if (err)
			return err;
		copy = sha3pl_add_permutation(b->run, &saved);
		if (copy_from_user(copy, state, SHA3PL_STATE_SIZE))
			return -EFAULT;
		if (memchr_inv(copy + SHA3PL_STATE_BYTES, 0, SHA3PL_STATE_TAIL))
			return -EINVAL;
		sha3pl_owe_unfinished(b->run, state, saved, SHA3PL_STATE_SIZE, jobs->opcode, 0);
	}
	return 0;
}

static void sha3pl_permute_finish(void *bytes, u16 note)
{
	memset((u8 *)bytes + SHA3PL_STATE_BYTES, 0, SHA3PL_STATE_TAIL);
}

/* The answer comes from the software's permutation, which has just given NIST's answers. */
static int sha3pl_permute_known_answers(struct sha3pl_dev *dev)
{
	struct sha3pl_run *run = sha3pl_pool_get(dev, GFP_KERNEL, SHA3PL_POOL_FOR_ALL);
	struct sha3pl_sponge expected;
	u32 saved, i;
	u8 *state;
	int err;

	if (IS_ERR(run))
		return PTR_ERR(run);
	run->is_check = true;
	state = sha3pl_add_permutation(run, &saved);
	for (i = 0; i < SHA3PL_STATE_BYTES; i++)
		state[i] = i;
	memcpy(expected.state.bytes, state, SHA3PL_STATE_BYTES);
	sha3pl_sponge_permute(&expected);
	err = sha3pl_ring_submit(run, SHA3PL_RING_SHORT, false) ?: sha3pl_wait(run);
	if (!err && memcmp(run->out.cpu + saved, expected.state.bytes, SHA3PL_STATE_BYTES))
		err = -EILSEQ;
	sha3pl_pool_put(run);
	return err;
}

const struct sha3pl_kind sha3pl_permute_kind = {
	.name = "permute",
	.hw_opcodes = SHA3PL_OPCODES_PERMUTE,
	.check = sha3pl_permute_check,
	.measure = sha3pl_permute_measure,
	.build = sha3pl_permute_build,
	.finish = sha3pl_permute_finish,
	.known_answers = sha3pl_permute_known_answers,
};
