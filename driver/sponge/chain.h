/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * Writes one hash into runs, as a chain of slices. A slice does at most 512
 * permutations, so that short work is never held up for long. Each saves the
 * sponge's state, and the next loads it.
 *
 * The order of calls is: begin, add input to the slice, finish, set its output,
 * save. When the slice has no room for more input or output, save, and then
 * resume, in the same run or in the next run of the same ring.
 */
#ifndef SHA3PL_SPONGE_CHAIN_H
#define SHA3PL_SPONGE_CHAIN_H

#include <linux/kernel.h>
#include <linux/string.h>

#include "core/slice.h"
#include "uapi/linux/sha3pl.h"

/* Two less than 512: a partial block at the start, and the padding, may each add a permutation. */
#define SHA3PL_JOB_BLOCKS	510
#define SHA3PL_STATE_SLOT	ALIGN(SHA3PL_STATE_BYTES, SHA3PL_DESC_ALIGN)

static_assert(sizeof(struct sha3pl_state) <= SHA3PL_STATE_SLOT);

/* What a run must have free for a slice to load a state, save one, and move some bytes. */
#define SHA3PL_CHAIN_ROOM ((struct sha3pl_room){ 1, 2 * SHA3PL_STATE_SLOT, 2 * SHA3PL_STATE_SLOT })

struct sha3pl_chain {
	/* The one being written. Its position counts from the start of some block. */
	struct sha3pl_slice slice;
	/* Where the last slice saves its state. */
	dma_addr_t saved;
	u8 rate;
	u8 pad;
	bool squeezing;
};

static inline void sha3pl_chain_open(struct sha3pl_chain *chain, struct sha3pl_run *run, u16 flags)
{
	struct sha3pl_slice *slice = &chain->slice;

	if (chain->squeezing)
		flags |= SHA3PL_DESC_SQUEEZING;
	sha3pl_slice_open(slice, run, SHA3PL_DESC_SPONGE, flags, SHA3PL_JOB_BLOCKS * chain->rate);
	slice->desc->rate = chain->rate;
	slice->desc->pad = chain->pad;
	slice->desc->position = slice->position;
}

/* @state is NULL for a fresh sponge. The run must have SHA3PL_CHAIN_ROOM. */
static inline void sha3pl_chain_begin(struct sha3pl_chain *chain, struct sha3pl_run *run, u8 rate,
				      u8 pad, const struct sha3pl_state *state)
{
	chain->rate = rate;
	chain->pad = pad;
	chain->squeezing = state && state->squeezing;
	chain->slice.position = state ? state->position : 0;
	sha3pl_chain_open(chain, run, 0);
	if (state)
		memcpy(sha3pl_slice_load_copy(&chain->slice, SHA3PL_STATE_BYTES), state->bytes,
		       SHA3PL_STATE_BYTES);
}

/*
 * Opens a slice that loads the state that the last one saves. AXI would let that
 * read overtake that write, so the slice is fenced. If @run is a new one, the
 * last run must stay out of the pool until @run has ended, and both must succeed.
 */
static inline void sha3pl_chain_resume(struct sha3pl_chain *chain, struct sha3pl_run *run)
{
	sha3pl_chain_open(chain, run, SHA3PL_DESC_LOAD | SHA3PL_DESC_FENCE | SHA3PL_DESC_LINK);
	chain->slice.desc->load_addr = cpu_to_le64(chain->saved);
}

/* Ends the message: the device pads it after this slice's input. */
static inline void sha3pl_chain_finish(struct sha3pl_chain *chain)
{
	chain->slice.desc->flags |= cpu_to_le16(SHA3PL_DESC_FINISH);
	chain->slice.position = 0;
	chain->squeezing = true;
}

/* How long this slice's output may be, leaving room to save its state. */
static inline u32 sha3pl_chain_out_room(const struct sha3pl_chain *chain)
{
	return min_t(u32, chain->slice.budget,
		     sha3pl_buffer_room(&chain->slice.run->out) - SHA3PL_STATE_SLOT);
}

/*
 * Closes the slice, and reduces its position to one within the current block.
 * Returns the offset of the saved state in the run's output buffer.
 */
static inline u32 sha3pl_chain_save(struct sha3pl_chain *chain)
{
	struct sha3pl_slice *slice = &chain->slice;
	u32 offset = sha3pl_slice_save(slice, SHA3PL_STATE_SLOT);

	chain->saved = slice->run->out.dma + offset;
	/*
	 * A block that has been absorbed is permuted at once. One that has been
	 * squeezed is not, until more is wanted, so then the position can be the rate.
	 */
	if (slice->position && chain->squeezing)
		slice->position = (slice->position - 1) % chain->rate + 1;
	else if (slice->position)
		slice->position %= chain->rate;
	return offset;
}

/* Copies out the last saved state, once its run has succeeded. */
static inline void sha3pl_chain_read_state(const struct sha3pl_chain *chain,
					   struct sha3pl_state *state)
{
	const struct sha3pl_buffer *out = &chain->slice.run->out;

	memcpy(state->bytes, out->cpu + (chain->saved - out->dma), SHA3PL_STATE_BYTES);
	state->position = chain->slice.position;
	state->squeezing = chain->squeezing;
}

#endif
