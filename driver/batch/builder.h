/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * Writes a batch into runs, on behalf of its jobs' kinds. Each run is submitted
 * as it fills, so that the device works on one while the next is written.
 */
#ifndef SHA3PL_BATCH_BUILDER_H
#define SHA3PL_BATCH_BUILDER_H

#include <linux/errno.h>

#include "core/slice.h"

struct sha3pl_work;

struct sha3pl_builder {
	struct sha3pl_work *work;
	/* The run being written. */
	struct sha3pl_run *run;
	enum sha3pl_ring_id ring;
	/* How many of the caller's pages this run may hold. */
	u32 page_limit;

	/*
	 * A kind sets these before it calls the functions of input/input.h. They add
	 * to @slice, and when that is full they call @split, which must close it and
	 * open the next. A kind that has reserved room for all its input needs no @split.
	 */
	struct sha3pl_slice *slice;
	int (*split)(struct sha3pl_builder *b);

	/* A copy from the caller that is put off, so that adjacent inputs take one copy. */
	const u8 __user *copy_from;
	u8 *copy_to;
	u32 copy_len;
};

int sha3pl_builder_begin(struct sha3pl_builder *b, struct sha3pl_work *work,
			 enum sha3pl_ring_id ring);
int sha3pl_builder_submit(struct sha3pl_builder *b);
int sha3pl_builder_next_run(struct sha3pl_builder *b);
int sha3pl_flush_copy(struct sha3pl_builder *b);

static inline u32 sha3pl_page_room(const struct sha3pl_builder *b)
{
	return b->page_limit - b->run->pinned_count - b->run->file_page_count;
}

/* Makes b->run one that has @room, which must be no more than an empty run has. */
static inline int sha3pl_reserve(struct sha3pl_builder *b, struct sha3pl_room room)
{
	if (likely(sha3pl_run_has_room(b->run, room) && sha3pl_page_room(b)))
		return 0;
	return sha3pl_builder_next_run(b);
}

static inline int sha3pl_split(struct sha3pl_builder *b)
{
	return b->split ? b->split(b) : -EMSGSIZE;
}

/* Has @len bytes copied into the run's input buffer, by the time that the run is submitted. */
static inline int sha3pl_copy_later(struct sha3pl_builder *b, u8 *to, const u8 __user *from,
				    u32 len)
{
	if (from != b->copy_from + b->copy_len || to != b->copy_to + b->copy_len) {
		if (b->copy_len && sha3pl_flush_copy(b))
			return -EFAULT;
		b->copy_from = from;
		b->copy_to = to;
	}
	b->copy_len += len;
	return 0;
}

/* Has bytes of the run's output buffer copied to the caller, if the batch succeeds. */
static __always_inline void sha3pl_owe_output(struct sha3pl_run *run, u8 __user *to, u32 offset,
					      u32 len)
{
	struct sha3pl_result *last = run->results + run->result_count - 1;

	/* Results that are adjacent both in the buffer and for the caller take one copy. */
	if (run->result_count && !last->opcode && last->to + last->len == to &&
	    last->offset + last->len == offset)
		last->len += len;
	else
		run->results[run->result_count++] = (struct sha3pl_result){ to, offset, len };
}

/* The same, for bytes that the kind of @opcode must first finish or judge, given @note. */
static inline void sha3pl_owe_unfinished(struct sha3pl_run *run, void __user *to, u32 offset,
					 u32 len, u8 opcode, u16 note)
{
	run->results[run->result_count++] = (struct sha3pl_result){ to, offset, len, opcode, note };
}

#endif
