/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * Writes one hash into runs as a chain of jobs. A job does at most 512
 * permutations, so that short work is never held up for long.
 *
 * Begin; absorb; finish; squeeze; save. When there is no room to absorb or
 * squeeze, save, then resume in the same run or in the ring's next one.
 *
 * Inline, because this runs for every page of a long input.
 */
#ifndef SHA3PL_CHAIN_H
#define SHA3PL_CHAIN_H

#include <linux/kernel.h>
#include <linux/string.h>

#include "core/run.h"
#include "uapi/linux/sha3pl.h"

/* A partial block and the padding may each add a permutation. */
#define SHA3PL_JOB_BLOCKS	510
#define SHA3PL_STATE_SLOT	ALIGN(SHA3PL_STATE_BYTES, SHA3PL_DESC_ALIGN)

static_assert(sizeof(struct sha3pl_state) <= SHA3PL_STATE_SLOT);

struct sha3pl_chain {
	struct sha3pl_run *run;
	/* The open job's first descriptor. */
	struct sha3pl_desc *job;
	/* Bytes that the open job may still absorb and squeeze. */
	u32 budget;
	/* Bytes since the start of a block; below the rate, or at it, after a save. */
	u32 position;
	dma_addr_t saved;
	u8 rate;
	u8 pad;
	bool squeezing;
};

static inline u32 sha3pl_buffer_room(const struct sha3pl_buffer *buffer)
{
	return SHA3PL_RUN_BUFFER - buffer->used;
}

/* Whether a job could open here, load and save a state, and make some progress. */
static inline bool sha3pl_run_fits_job(const struct sha3pl_run *run)
{
	return run->desc_count < SHA3PL_RUN_DESCS &&
	       sha3pl_buffer_room(&run->in) >= 2 * SHA3PL_STATE_SLOT &&
	       sha3pl_buffer_room(&run->out) >= 2 * SHA3PL_STATE_SLOT;
}

/* Field by field: for an initializer, the compiler calls memset(). */
static __always_inline void sha3pl_desc_init(struct sha3pl_desc *desc, u8 opcode, u8 rate, u8 pad,
					     u16 flags)
{
	desc->opcode = opcode;
	desc->rate = rate;
	desc->pad = pad;
	desc->position = 0;
	desc->flags = cpu_to_le16(flags);
	desc->reserved0 = 0;
	desc->tag = 0;
	desc->reserved1 = 0;
	desc->in_addr = 0;
	desc->in_len = 0;
	desc->out_len = 0;
	desc->out_addr = 0;
	desc->load_addr = 0;
	desc->save_addr = 0;
	desc->reserved2 = 0;
}

static __always_inline void sha3pl_desc_set_buffers(struct sha3pl_desc *desc, dma_addr_t in,
						    u32 in_len, dma_addr_t out, u32 out_len)
{
	desc->in_addr = cpu_to_le64(in);
	desc->in_len = cpu_to_le32(in_len);
	desc->out_addr = cpu_to_le64(out);
	desc->out_len = cpu_to_le32(out_len);
}

static inline void sha3pl_chain_open(struct sha3pl_chain *chain, struct sha3pl_run *run,
				     u16 flags, dma_addr_t load)
{
	if (run->desc_count)
		flags |= SHA3PL_DESC_LINK;
	if (chain->squeezing)
		flags |= SHA3PL_DESC_SQUEEZING;
	chain->run = run;
	chain->budget = SHA3PL_JOB_BLOCKS * chain->rate;
	chain->job = &run->descs[run->desc_count++];
	sha3pl_desc_init(chain->job, SHA3PL_DESC_SPONGE, chain->rate, chain->pad, flags);
	chain->job->position = chain->position;
	chain->job->load_addr = cpu_to_le64(load);
	run->last_job = chain->job;
	run->job_count++;
}

/* @state is NULL for a fresh sponge. The run must fit a job. */
static inline void sha3pl_chain_begin(struct sha3pl_chain *chain, struct sha3pl_run *run, u8 rate,
				      u8 pad, const struct sha3pl_state *state)
{
	u32 offset = ALIGN(run->in.used, SHA3PL_DESC_ALIGN);

	*chain = (struct sha3pl_chain){ .rate = rate, .pad = pad };
	if (!state) {
		sha3pl_chain_open(chain, run, 0, 0);
		return;
	}
	memcpy(run->in.cpu + offset, state->bytes, SHA3PL_STATE_BYTES);
	run->in.used = offset + SHA3PL_STATE_BYTES;
	chain->position = state->position;
	chain->squeezing = state->squeezing;
	sha3pl_chain_open(chain, run, SHA3PL_DESC_LOAD, run->in.dma + offset);
}

/*
 * AXI would let this job's fetch overtake the save, hence the fence. If @run is
 * a new one, the last must stay out of the pool until it ends, and both must succeed.
 */
static inline void sha3pl_chain_resume(struct sha3pl_chain *chain, struct sha3pl_run *run)
{
	sha3pl_chain_open(chain, run, SHA3PL_DESC_LOAD | SHA3PL_DESC_FENCE | SHA3PL_DESC_LINK,
			  chain->saved);
}

static inline u32 sha3pl_chain_in_room(const struct sha3pl_chain *chain)
{
	return !chain->job->in_len || chain->run->desc_count < SHA3PL_RUN_DESCS ? chain->budget : 0;
}

static __always_inline void sha3pl_chain_absorb(struct sha3pl_chain *chain, dma_addr_t addr,
						u32 len)
{
	struct sha3pl_run *run = chain->run;
	struct sha3pl_desc *desc = chain->job;

	if (desc->in_len) {
		run->descs[run->desc_count - 1].flags |= cpu_to_le16(SHA3PL_DESC_MORE);
		desc = &run->descs[run->desc_count++];
		sha3pl_desc_init(desc, SHA3PL_DESC_CONTINUE, 0, 0, 0);
	}
	desc->in_addr = cpu_to_le64(addr);
	desc->in_len = cpu_to_le32(len);
	chain->budget -= len;
	chain->position += len;
	run->bytes += len;
}

/* Absorbs from the run's input buffer. Returns where the caller must put the bytes. */
static inline u8 *sha3pl_chain_absorb_copy(struct sha3pl_chain *chain, u32 len)
{
	struct sha3pl_buffer *in = &chain->run->in;

	sha3pl_chain_absorb(chain, in->dma + in->used, len);
	in->used += len;
	return in->cpu + in->used - len;
}

static inline void sha3pl_chain_finish(struct sha3pl_chain *chain)
{
	chain->job->flags |= cpu_to_le16(SHA3PL_DESC_FINISH);
	chain->squeezing = true;
	chain->position = 0;
}

static inline u32 sha3pl_chain_out_room(const struct sha3pl_chain *chain)
{
	return min_t(u32, chain->budget, sha3pl_buffer_room(&chain->run->out) - SHA3PL_STATE_SLOT);
}

/* Returns where the bytes will be in the run's output buffer. */
static inline u32 sha3pl_chain_squeeze(struct sha3pl_chain *chain, u32 len)
{
	struct sha3pl_buffer *out = &chain->run->out;
	u32 offset = out->used;

	chain->job->out_addr = cpu_to_le64(out->dma + offset);
	chain->job->out_len = cpu_to_le32(len);
	/* A job has one output. */
	chain->budget = 0;
	chain->position += len;
	chain->run->bytes += len;
	out->used += ALIGN(len, SHA3PL_DESC_ALIGN);
	return offset;
}

/* Closes the job. Returns where the state's bytes will be in the run's output buffer. */
static inline u32 sha3pl_chain_save(struct sha3pl_chain *chain)
{
	struct sha3pl_buffer *out = &chain->run->out;
	u32 offset = out->used;

	chain->saved = out->dma + offset;
	chain->job->save_addr = cpu_to_le64(chain->saved);
	chain->job->flags |= cpu_to_le16(SHA3PL_DESC_SAVE);
	out->used += SHA3PL_STATE_SLOT;
	/* A full block is permuted at once when absorbed, but only on demand when squeezed. */
	if (chain->position && chain->squeezing)
		chain->position = (chain->position - 1) % chain->rate + 1;
	else if (chain->position)
		chain->position %= chain->rate;
	return offset;
}

/* Takes the last saved state, once its run has succeeded. */
static inline void sha3pl_chain_read_state(const struct sha3pl_chain *chain,
					   struct sha3pl_state *state)
{
	const struct sha3pl_buffer *out = &chain->run->out;

	memcpy(state->bytes, out->cpu + (chain->saved - out->dma), SHA3PL_STATE_BYTES);
	state->position = chain->position;
	state->squeezing = chain->squeezing;
}

/* Makes the job a bare permutation. It began from a state, with no rate and no padding. */
static inline void sha3pl_chain_permute(struct sha3pl_chain *chain)
{
	chain->job->opcode = SHA3PL_DESC_PERMUTE;
}

#endif
