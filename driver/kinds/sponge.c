// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* SHA3PL_OP_SPONGE: absorbs the input, pads it if asked, and squeezes the output. */
#include <linux/errno.h>
#include <linux/string.h>
#include <linux/uaccess.h>

#include "batch/builder.h"
#include "batch/check.h"
#include "batch/input/input.h"
#include "generated/sha3pl_regs.h"
#include "kinds/kinds.h"
#include "sponge/answers.h"
#include "sponge/chain.h"

/* In a saved state's note. The low byte is its position. */
#define SHA3PL_NOTE_SQUEEZING	0x100

static bool sha3pl_is_sponge(const struct sha3pl_job *job)
{
	/* The padding needs a first bit, and must not cancel its own last bit, which is 0x80. */
	return job->pad && job->pad < 0x80 && job->rate && job->rate <= SHA3PL_MAX_RATE &&
	       job->rate % 8 == 0;
}

static bool sha3pl_sponge_check(const struct sha3pl_job *jobs, u32 count)
{
	u32 i;

	if (jobs->flags & ~SHA3PL_JOB_FLAGS || !sha3pl_is_sponge(jobs))
		return false;
	/* Output needs a padded message. Whether a loaded state is one is checked later. */
	if (jobs->flags & (SHA3PL_JOB_FINISH | SHA3PL_JOB_LOAD))
		return true;
	for (i = 0; i < count; i++)
		if (jobs[i].out_len)
			return false;
	return true;
}

static bool sha3pl_state_suits(const struct sha3pl_state *state, const struct sha3pl_job *job)
{
	bool finish = job->flags & SHA3PL_JOB_FINISH;

	if (memchr_inv(state->reserved, 0, sizeof(state->reserved)))
		return false;
	if (!state->squeezing)
		return state->position < job->rate && (finish || !job->out_len);
	return state->squeezing == 1 && state->position <= job->rate && !finish && !job->in_len;
}

static u32 sha3pl_sponge_measure(const struct sha3pl_job *jobs, u32 count)
{
	u32 permutations = count, rate = jobs->rate, i;

	for (i = 0; i < count; i++)
		permutations += (jobs[i].in_len + jobs[i].out_len) / rate;
	return permutations;
}

/* Goes on with the hash in a new slice. */
static int sha3pl_sponge_split(struct sha3pl_builder *b)
{
	struct sha3pl_chain *chain = container_of(b->slice, struct sha3pl_chain, slice);
	int err;

	sha3pl_chain_save(chain);
	err = sha3pl_reserve(b, SHA3PL_CHAIN_ROOM);
	if (!err)
		sha3pl_chain_resume(chain, b->run);
	return err;
}

static noinline int sha3pl_begin_from_state(struct sha3pl_chain *chain, struct sha3pl_run *run,
					    const struct sha3pl_job *job)
{
	struct sha3pl_state state;
	int err = 0;

	if (copy_from_user(&state, u64_to_user_ptr(job->state), sizeof(state)))
		err = -EFAULT;
	else if (!sha3pl_state_suits(&state, job))
		err = -EINVAL;
	else
		sha3pl_chain_begin(chain, run, job->rate, job->pad, &state);
	memzero_explicit(&state, sizeof(state));
	return err;
}

static int sha3pl_squeeze(struct sha3pl_builder *b, struct sha3pl_chain *chain, u8 __user *out,
			  u32 left)
{
	while (left) {
		u32 len = min(left, sha3pl_chain_out_room(chain));
		int err = len ? 0 : sha3pl_sponge_split(b);

		if (err)
			return err;
		if (len)
			sha3pl_owe_output(b->run, out, sha3pl_slice_set_output(b->slice, len), len);
		out += len;
		left -= len;
	}
	return 0;
}

static void sha3pl_owe_state(struct sha3pl_chain *chain, void __user *to)
{
	u32 offset = sha3pl_chain_save(chain);
	u16 note = chain->slice.position | (chain->squeezing ? SHA3PL_NOTE_SQUEEZING : 0);

	sha3pl_owe_unfinished(chain->slice.run, to, offset, sizeof(struct sha3pl_state),
			      SHA3PL_OP_SPONGE, note);
}

/* The device saves only the 200 bytes of a state. The rest was known when the job was built. */
static void sha3pl_sponge_finish_state(void *bytes, u16 note)
{
	struct sha3pl_state *state = bytes;

	state->position = (u8)note;
	state->squeezing = !!(note & SHA3PL_NOTE_SQUEEZING);
	memset(state->reserved, 0, sizeof(state->reserved));
}

static noinline int sha3pl_add_any_job(struct sha3pl_builder *b, struct sha3pl_chain *chain,
				       const struct sha3pl_job *job)
{
	int err = sha3pl_reserve(b, SHA3PL_CHAIN_ROOM);

	if (err)
		return err;
	if (job->flags & SHA3PL_JOB_LOAD)
		err = sha3pl_begin_from_state(chain, b->run, job);
	else
		sha3pl_chain_begin(chain, b->run, job->rate, job->pad, NULL);
	if (err)
		return err;
	if (job->flags & SHA3PL_JOB_FILE)
		err = sha3pl_add_file(b, job->fd, job->in, job->in_len);
	else
		err = sha3pl_add_memory(b, u64_to_user_ptr(job->in), job->in_len);
	if (err)
		return err;
	if (job->flags & SHA3PL_JOB_FINISH)
		sha3pl_chain_finish(chain);
	err = sha3pl_squeeze(b, chain, u64_to_user_ptr(job->out), job->out_len);
	if (!err && job->flags & SHA3PL_JOB_SAVE)
		sha3pl_owe_state(chain, u64_to_user_ptr(job->state));
	return err;
}

/*
 * Adds @count linked descriptors, each to hash a whole message like @job's. The
 * inputs lie end to end from @in_offset in the run's input buffer, and the
 * outputs from @out_offset, each at the next aligned place.
 */
static void sha3pl_describe_messages(struct sha3pl_run *run, const struct sha3pl_job *job,
				     u32 count, u32 in_offset, u32 out_offset)
{
	struct sha3pl_desc *desc = run->descs + run->desc_count, *end = desc + count;
	dma_addr_t in = run->in.dma + in_offset, out = run->out.dma + out_offset;
	u32 in_len = job->in_len, out_len = job->out_len;
	u32 stride = ALIGN(out_len, SHA3PL_DESC_ALIGN);
	u8 rate = job->rate, pad = job->pad;

	for (; desc < end; desc++, in += in_len, out += stride) {
		sha3pl_desc_init(desc, SHA3PL_DESC_SPONGE, rate, pad,
				 SHA3PL_DESC_FINISH | SHA3PL_DESC_LINK);
		sha3pl_desc_set_buffers(desc, in, in_len, out, out_len);
	}
	/* The job before a run's first is someone else's, and its failure must not spread. */
	if (!run->desc_count)
		run->descs[0].flags = cpu_to_le16(SHA3PL_DESC_FINISH);
	run->in.used = max(run->in.used, in_offset + count * in_len);
	run->out.used = max(run->out.used, out_offset + count * stride);
	run->bytes += count * (in_len + out_len);
	run->last_job = end - 1;
	run->desc_count += count;
	run->job_count += count;
}

/* Of @count whole messages: how many, from the first on, are short, equally long, and fit @run. */
static u32 sha3pl_count_short_messages(const struct sha3pl_run *run, const struct sha3pl_job *jobs,
				       u32 count)
{
	u32 in_len = jobs->in_len, out_len = jobs->out_len, same = 1;

	if (!in_len || in_len > SHA3PL_MAX_COPIED || !out_len ||
	    in_len + out_len > SHA3PL_JOB_BLOCKS * jobs->rate)
		return 0;
	count = min3(count, sha3pl_buffer_room(&run->in) / in_len,
		     sha3pl_buffer_room(&run->out) / ALIGN(out_len, SHA3PL_DESC_ALIGN));
	count = min_t(u32, count, SHA3PL_RUN_DESCS - run->desc_count);
	while (same < count && jobs[same].in_len == in_len && jobs[same].out_len == out_len)
		same++;
	return min(same, count);
}

/* Most batches are made of these. Each takes a fraction of sha3pl_add_any_job()'s time. */
static int sha3pl_add_short_messages(struct sha3pl_builder *b, const struct sha3pl_job *jobs,
				     u32 count)
{
	const struct sha3pl_job *end = jobs + count, *first, *job;
	u32 in_len = jobs->in_len, out_len = jobs->out_len, len;
	u32 stride = ALIGN(out_len, SHA3PL_DESC_ALIGN);
	struct sha3pl_run *run = b->run;
	u32 in = run->in.used, out = run->out.used;
	int err = 0;

	sha3pl_describe_messages(run, jobs, count, in, out);
	/* Outputs that lie end to end, both here and for the caller, take one copy. */
	for (job = jobs; job < end; out += len - out_len + stride) {
		first = job++;
		for (len = out_len; job < end && stride == out_len && job->out == first->out + len;
		     job++)
			len += out_len;
		sha3pl_owe_output(run, u64_to_user_ptr(first->out), out, len);
	}
	/* So do such inputs. */
	for (job = jobs; job < end && !err; in += len) {
		first = job++;
		for (len = in_len; job < end && job->in == first->in + len; job++)
			len += in_len;
		err = sha3pl_copy_later(b, run->in.cpu + in, u64_to_user_ptr(first->in), len);
	}
	return err;
}

static int sha3pl_sponge_build(struct sha3pl_builder *b, const struct sha3pl_job *jobs, u32 count)
{
	bool whole_messages = jobs->flags == SHA3PL_JOB_FINISH;
	struct sha3pl_chain chain;
	int err = 0;

	b->slice = &chain.slice;
	b->split = sha3pl_sponge_split;
	while (count && !err) {
		u32 done = whole_messages ? sha3pl_count_short_messages(b->run, jobs, count) : 0;

		if (done) {
			err = sha3pl_add_short_messages(b, jobs, done);
		} else {
			err = sha3pl_add_any_job(b, &chain, jobs);
			done = 1;
		}
		jobs += done;
		count -= done;
	}
	b->slice = NULL;
	return err;
}

/* Also bounds each field, so that no sum or product of them can overflow. */
static int sha3pl_check_area_job(const struct sha3pl_job *job)
{
	if (job->flags != SHA3PL_JOB_FINISH || !sha3pl_is_sponge(job) || job->reserved0 ||
	    job->state || job->fd || !job->in_len || !job->out_len || job->out % SHA3PL_DESC_ALIGN)
		return -EINVAL;
	if (job->in >= SHA3PL_RUN_BUFFER || job->out >= SHA3PL_RUN_BUFFER ||
	    job->repeat >= SHA3PL_RUN_DESCS ||
	    (u64)job->in_len + job->out_len > SHA3PL_JOB_BLOCKS * job->rate)
		return -EMSGSIZE;
	return 0;
}

/* Adds a descriptor for the job and for each of its repeats. None can reach outside the area. */
static int sha3pl_sponge_build_in_area(struct sha3pl_run *run, const struct sha3pl_job *job)
{
	u32 count = job->repeat + 1;
	int err = sha3pl_check_area_job(job);

	if (err)
		return err;
	if (run->desc_count + count > SHA3PL_RUN_DESCS ||
	    job->in + count * job->in_len > SHA3PL_RUN_BUFFER ||
	    job->out + count * ALIGN(job->out_len, SHA3PL_DESC_ALIGN) > SHA3PL_RUN_BUFFER)
		return -EMSGSIZE;
	sha3pl_describe_messages(run, job, count, job->in, job->out);
	return count * ((job->in_len + job->out_len) / job->rate + 1);
}

const struct sha3pl_kind sha3pl_sponge_kind = {
	.name = "sponge",
	.hw_opcodes = SHA3PL_OPCODES_SPONGE | SHA3PL_OPCODES_CONTINUE,
	/* The crypto API's hashes are made of these too. */
	.essential = true,
	.check = sha3pl_sponge_check,
	.measure = sha3pl_sponge_measure,
	.build = sha3pl_sponge_build,
	.build_in_area = sha3pl_sponge_build_in_area,
	.finish = sha3pl_sponge_finish_state,
	.known_answers = sha3pl_check_sponge_answers,
};
