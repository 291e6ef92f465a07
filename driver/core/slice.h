/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * A slice is one job of the device, as it is written into a run: a first
 * descriptor, and a CONTINUE descriptor for each further piece of its input. A
 * short job of a caller's is one slice, and a long one is cut into several.
 *
 * These are inline, because they run for every page of a long input.
 */
#ifndef SHA3PL_CORE_SLICE_H
#define SHA3PL_CORE_SLICE_H

#include <linux/kernel.h>

#include "core/run.h"

struct sha3pl_slice {
	struct sha3pl_run *run;
	/* The first descriptor, which says what to do. */
	struct sha3pl_desc *desc;
	/* How many more bytes the slice may read and write, which bounds its time. */
	u32 budget;
	/* Grows by each byte that is read or written. A sponge keeps its position here. */
	u32 position;
};

/* Sets each field in turn: for an initializer, the compiler would call memset(). */
static __always_inline void sha3pl_desc_init(struct sha3pl_desc *desc, u8 opcode, u8 rate, u8 pad,
					     u16 flags)
{
	desc->opcode = opcode;
	desc->rate = rate;
	desc->pad = pad;
	desc->position = 0;
	desc->flags = cpu_to_le16(flags);
	desc->scheme = 0;
	desc->operation = 0;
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

/* Begins a slice, linked to the one before it in the run. @run must have a descriptor free. */
static inline void sha3pl_slice_open(struct sha3pl_slice *slice, struct sha3pl_run *run, u8 opcode,
				     u16 flags, u32 budget)
{
	if (run->desc_count)
		flags |= SHA3PL_DESC_LINK;
	slice->run = run;
	slice->budget = budget;
	slice->desc = &run->descs[run->desc_count++];
	sha3pl_desc_init(slice->desc, opcode, 0, 0, flags);
	run->last_job = slice->desc;
	run->job_count++;
}

/* How long the next piece of input may be. Each piece but the first needs a free descriptor. */
static inline u32 sha3pl_slice_in_room(const struct sha3pl_slice *slice)
{
	if (slice->desc->in_len && slice->run->desc_count == SHA3PL_RUN_DESCS)
		return 0;
	return slice->budget;
}

static __always_inline void sha3pl_slice_add_input(struct sha3pl_slice *slice, dma_addr_t addr,
						   u32 len)
{
	struct sha3pl_run *run = slice->run;
	struct sha3pl_desc *desc = slice->desc;

	if (desc->in_len) {
		run->descs[run->desc_count - 1].flags |= cpu_to_le16(SHA3PL_DESC_MORE);
		desc = &run->descs[run->desc_count++];
		sha3pl_desc_init(desc, SHA3PL_DESC_CONTINUE, 0, 0, 0);
	}
	desc->in_addr = cpu_to_le64(addr);
	desc->in_len = cpu_to_le32(len);
	slice->budget -= len;
	slice->position += len;
	run->bytes += len;
}

/* Adds input that lies in the run's input buffer. Returns where the caller must put the bytes. */
static inline u8 *sha3pl_slice_add_copy(struct sha3pl_slice *slice, u32 len)
{
	struct sha3pl_buffer *in = &slice->run->in;

	sha3pl_slice_add_input(slice, in->dma + in->used, len);
	in->used += len;
	return in->cpu + in->used - len;
}

/* Sets the slice's one output. Returns its offset in the run's output buffer. */
static inline u32 sha3pl_slice_set_output(struct sha3pl_slice *slice, u32 len)
{
	struct sha3pl_buffer *out = &slice->run->out;
	u32 offset = out->used;

	slice->desc->out_addr = cpu_to_le64(out->dma + offset);
	slice->desc->out_len = cpu_to_le32(len);
	/* Nothing can follow the output. */
	slice->budget = 0;
	slice->position += len;
	slice->run->bytes += len;
	out->used += ALIGN(len, SHA3PL_DESC_ALIGN);
	return offset;
}

/* Has the slice start from a state of @len bytes. Returns where the caller must put them. */
static inline u8 *sha3pl_slice_load_copy(struct sha3pl_slice *slice, u32 len)
{
	struct sha3pl_buffer *in = &slice->run->in;
	u32 offset = ALIGN(in->used, SHA3PL_DESC_ALIGN);

	slice->desc->load_addr = cpu_to_le64(in->dma + offset);
	slice->desc->flags |= cpu_to_le16(SHA3PL_DESC_LOAD);
	in->used = offset + len;
	return in->cpu + offset;
}

/* Has the slice save its state, and sets @len bytes of output aside. Returns their offset. */
static inline u32 sha3pl_slice_save(struct sha3pl_slice *slice, u32 len)
{
	struct sha3pl_buffer *out = &slice->run->out;
	u32 offset = out->used;

	slice->desc->save_addr = cpu_to_le64(out->dma + offset);
	slice->desc->flags |= cpu_to_le16(SHA3PL_DESC_SAVE);
	out->used += ALIGN(len, SHA3PL_DESC_ALIGN);
	return offset;
}

#endif
