// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* Brings a job's input in memory to the device, by copying it or by pinning it. */
#include <linux/mm.h>

#include "batch/builder.h"
#include "batch/check.h"
#include "batch/input/input.h"

/* This and the next take some of the input, and return how much: 0 if the slice is full. */
static int sha3pl_copy_some(struct sha3pl_builder *b, const u8 __user *in, u32 len)
{
	len = min3(len, sha3pl_slice_in_room(b->slice), sha3pl_buffer_room(&b->run->in));
	if (!len)
		return 0;
	return sha3pl_copy_later(b, sha3pl_slice_add_copy(b->slice, len), in, len) ?: len;
}

static int sha3pl_pin_some(struct sha3pl_builder *b, const u8 __user *in, u32 len)
{
	struct sha3pl_run *run = b->run;
	struct page **pages = run->pages + run->pinned_count;
	u32 offset = offset_in_page(in), taken = 0;
	int count, i = 0;

	len = min(len, sha3pl_slice_in_room(b->slice));
	/* Each page may need a descriptor. The slice's first is free if it has no input yet. */
	count = min3((u32)DIV_ROUND_UP(offset + len, PAGE_SIZE), sha3pl_page_room(b),
		     (u32)(SHA3PL_RUN_DESCS - run->desc_count + !b->slice->desc->in_len));
	if (!len || !count)
		return 0;
	count = pin_user_pages_fast((unsigned long)in & PAGE_MASK, count, 0, pages);
	if (count <= 0)
		return count == -ENOMEM || count == -EINTR ? count : -EFAULT;
	run->pinned_count += count;

	while (i < count) {
		struct page *first = pages[i++];
		u32 size = PAGE_SIZE;
		dma_addr_t addr;

		/* Pages that are adjacent in physical memory share a descriptor. */
		for (; i < count && size < SHA3PL_MAX_MAPPING; i++, size += PAGE_SIZE)
			if (page_to_pfn(pages[i]) != page_to_pfn(first) + size / PAGE_SIZE)
				break;
		size = min(size - offset, len - taken);
		if (sha3pl_run_map(run, first, offset, size, &addr))
			return -ENOMEM;
		sha3pl_slice_add_input(b->slice, addr, size);
		taken += size;
		offset = 0;
	}
	return taken;
}

int sha3pl_add_memory(struct sha3pl_builder *b, const u8 __user *in, u32 len)
{
	bool copy = len <= SHA3PL_MAX_COPIED;

	while (len) {
		int taken = copy ? sha3pl_copy_some(b, in, len) : sha3pl_pin_some(b, in, len);

		if (!taken)
			taken = sha3pl_split(b);
		if (taken < 0)
			return taken;
		in += taken;
		len -= taken;
	}
	return 0;
}
