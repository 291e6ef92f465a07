/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* What is known while a batch is being written into runs. */
#ifndef SHA3PL_BUILDER_H
#define SHA3PL_BUILDER_H

#include "core/device.h"
#include "batch/work.h"
#include "sponge/chain.h"

struct sha3pl_builder {
	struct sha3pl_work *work;
	struct sha3pl_run *run;
	struct sha3pl_chain chain;
	enum sha3pl_ring_id ring;
	u32 page_limit;
	/* A copy put off, so that the inputs next to it can join it. */
	const u8 __user *copy_from;
	u8 *copy_to;
	u32 copy_len;
};

static inline u32 sha3pl_page_room(const struct sha3pl_builder *b)
{
	return b->page_limit - b->run->pinned_count - b->run->file_page_count;
}

/* sha3pl_batch.c */
int sha3pl_split(struct sha3pl_builder *b);

/* sha3pl_input.c */
int sha3pl_flush_copy(struct sha3pl_builder *b);
int sha3pl_add_memory(struct sha3pl_builder *b, const struct sha3pl_job *job);

/* sha3pl_file.c */
int sha3pl_add_file(struct sha3pl_builder *b, const struct sha3pl_job *job);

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

#endif
