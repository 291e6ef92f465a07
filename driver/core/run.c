// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* A run's memory: its two buffers, and its mappings of callers' pages. */
#include <linux/dma-mapping.h>
#include <linux/gfp.h>
#include <linux/mm.h>
#include <linux/slab.h>

#include "core/run.h"

static int sha3pl_buffer_alloc(struct device *device, struct sha3pl_buffer *buffer,
			       enum dma_data_direction direction, gfp_t gfp)
{
	buffer->unwiped = 0;
	buffer->cpu = alloc_pages_exact(SHA3PL_RUN_BUFFER, gfp | __GFP_ZERO);
	if (!buffer->cpu)
		return -ENOMEM;
	/* On a real board, syncing a cache line shared with other data corrupts that data. */
	if (WARN_ON_ONCE(!IS_ALIGNED((unsigned long)buffer->cpu | SHA3PL_RUN_BUFFER,
				     dma_get_cache_alignment())))
		goto free;
	buffer->dma = dma_map_single(device, buffer->cpu, SHA3PL_RUN_BUFFER, direction);
	if (!dma_mapping_error(device, buffer->dma))
		return 0;
free:
	free_pages_exact(buffer->cpu, SHA3PL_RUN_BUFFER);
	return -ENOMEM;
}

static void sha3pl_buffer_free(struct device *device, struct sha3pl_buffer *buffer,
			       enum dma_data_direction direction)
{
	/* A sync could undo what a caller has written to a buffer that it maps. */
	dma_unmap_single_attrs(device, buffer->dma, SHA3PL_RUN_BUFFER, direction,
			       DMA_ATTR_SKIP_CPU_SYNC);
	free_pages_exact(buffer->cpu, SHA3PL_RUN_BUFFER);
}

/*
 * The sync writes the zeros through the cache to memory, and to any bounce
 * buffer. It also leaves no dirty cache line, which the CPU could write back
 * later, on top of the device's next output.
 */
static void sha3pl_buffer_wipe(struct device *device, struct sha3pl_buffer *buffer,
			       enum dma_data_direction direction)
{
	u32 len = max(buffer->used, buffer->unwiped);

	if (!len)
		return;
	memzero_explicit(buffer->cpu, len);
	dma_sync_single_for_device(device, buffer->dma, len, direction);
	buffer->unwiped = 0;
}

void sha3pl_run_wipe(struct sha3pl_run *run)
{
	sha3pl_buffer_wipe(run->device, &run->in, DMA_TO_DEVICE);
	sha3pl_buffer_wipe(run->device, &run->out, DMA_BIDIRECTIONAL);
}

/* Forgets the jobs, and leaves the buffers' bytes alone. */
void sha3pl_run_clear(struct sha3pl_run *run)
{
	const size_t first = offsetof(struct sha3pl_run, completion);

	memset((u8 *)run + first, 0, offsetof(struct sha3pl_run, descs) - first);
	run->in.used = 0;
	run->out.used = 0;
}

/*
 * Empties a run that has ended, for more jobs of the same batch. Its buffers are
 * wiped only once, when it goes back to the pool. @out_is_dirty must be false:
 * then the CPU has only read the output, the cache holds no dirty line of it, and
 * the device may write there again without a sync.
 */
void sha3pl_run_reuse(struct sha3pl_run *run)
{
	run->in.unwiped = max(run->in.unwiped, run->in.used);
	run->out.unwiped = max(run->out.unwiped, run->out.used);
	sha3pl_run_clear(run);
}

struct sha3pl_run *sha3pl_run_alloc(struct sha3pl_dev *dev, struct device *device, gfp_t gfp)
{
	struct sha3pl_run *run = kmalloc(sizeof(*run), gfp);

	if (!run)
		return NULL;
	run->dev = dev;
	run->device = device;
	run->mapped = false;
	init_completion(&run->ended);
	sha3pl_run_clear(run);
	if (sha3pl_buffer_alloc(device, &run->in, DMA_TO_DEVICE, gfp))
		goto free_run;
	/* The device also reads this one: a job may load the state that the one before it saved. */
	if (!sha3pl_buffer_alloc(device, &run->out, DMA_BIDIRECTIONAL, gfp))
		return run;
	sha3pl_buffer_free(device, &run->in, DMA_TO_DEVICE);
free_run:
	kfree(run);
	return NULL;
}

/* With @keep_output, the output buffer is leaked on purpose: the device may still write to it. */
void sha3pl_run_free(struct sha3pl_run *run, bool keep_output)
{
	sha3pl_buffer_free(run->device, &run->in, DMA_TO_DEVICE);
	if (!keep_output)
		sha3pl_buffer_free(run->device, &run->out, DMA_BIDIRECTIONAL);
	kfree(run);
}

/* Lets go of the callers' pages. The device must have finished with them. */
void sha3pl_run_unmap(struct sha3pl_run *run)
{
	int i;

	for (i = 0; i < run->mapping_count; i++)
		dma_unmap_page(run->device, run->mappings[i].addr, run->mappings[i].len,
			       DMA_TO_DEVICE);
	unpin_user_pages(run->pages, run->pinned_count);
	for (i = 1; i <= run->file_page_count; i++)
		put_page(run->pages[SHA3PL_RUN_DESCS - i]);
	run->mapping_count = 0;
	run->pinned_count = 0;
	run->file_page_count = 0;
}
