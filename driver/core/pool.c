// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* The pool of runs, and the DMA mappings of each. */
#include <linux/dma-mapping.h>
#include <linux/gfp.h>
#include <linux/mm.h>
#include <linux/slab.h>

#include "core/device.h"

/* Made at probe, so that an atomic caller rarely has to allocate. */
#define SHA3PL_POOL_FIRST	4
#define SHA3PL_POOL_IDLE_MAX	32

/* Guards sha3pl_offered and every device's pool. */
static DEFINE_SPINLOCK(sha3pl_pool_lock);
static struct sha3pl_dev *sha3pl_offered;

static int sha3pl_buffer_alloc(struct device *device, struct sha3pl_buffer *buffer,
			       enum dma_data_direction direction, gfp_t gfp)
{
	buffer->cpu = alloc_pages_exact(SHA3PL_RUN_BUFFER, gfp | __GFP_ZERO);
	if (!buffer->cpu)
		return -ENOMEM;
	/* A cache line shared with other data would be corrupted on a real board. */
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
 * The sync takes the zeros past the cache and any bounce buffer. It also leaves
 * no dirty line that could later land on top of the device's output.
 */
static void sha3pl_buffer_wipe(struct device *device, struct sha3pl_buffer *buffer,
			       enum dma_data_direction direction)
{
	if (!buffer->used)
		return;
	memzero_explicit(buffer->cpu, buffer->used);
	dma_sync_single_for_device(device, buffer->dma, buffer->used, direction);
}

/* Forgets the jobs, and leaves the buffers' bytes alone. */
void sha3pl_run_clear(struct sha3pl_run *run)
{
	const size_t first = offsetof(struct sha3pl_run, completion);

	memset((u8 *)run + first, 0, offsetof(struct sha3pl_run, descs) - first);
	run->in.used = 0;
	run->out.used = 0;
}

static struct sha3pl_run *sha3pl_run_alloc(struct sha3pl_dev *dev, gfp_t gfp)
{
	struct sha3pl_run *run = kmalloc(sizeof(*run), gfp);

	if (!run)
		return NULL;
	run->dev = dev;
	run->device = dev->device;
	run->mapped = false;
	init_completion(&run->ended);
	sha3pl_run_clear(run);
	if (sha3pl_buffer_alloc(dev->device, &run->in, DMA_TO_DEVICE, gfp))
		goto free_run;
	/* Both ways, because a job loads the state that the one before it saved. */
	if (!sha3pl_buffer_alloc(dev->device, &run->out, DMA_BIDIRECTIONAL, gfp))
		return run;
	sha3pl_buffer_free(dev->device, &run->in, DMA_TO_DEVICE);
free_run:
	kfree(run);
	return NULL;
}

/* Memory that the device may still write is never reused, even if that means never. */
static void sha3pl_run_free(struct sha3pl_run *run, bool keep_output)
{
	sha3pl_buffer_free(run->device, &run->in, DMA_TO_DEVICE);
	if (!keep_output)
		sha3pl_buffer_free(run->device, &run->out, DMA_BIDIRECTIONAL);
	kfree(run);
}

/* The pool takes @dev over, and frees it when it has been closed and its last run is back. */
void sha3pl_pool_init(struct sha3pl_dev *dev)
{
	INIT_LIST_HEAD(&dev->pool.idle);
	INIT_LIST_HEAD(&dev->pool.quarantine);
	get_device(dev->device);
}

/* For a device that is not on offer. */
int sha3pl_pool_fill(struct sha3pl_dev *dev)
{
	struct sha3pl_pool *pool = &dev->pool;

	while (READ_ONCE(pool->idle_count) < SHA3PL_POOL_FIRST) {
		struct sha3pl_run *run = sha3pl_run_alloc(dev, GFP_KERNEL);

		if (!run)
			return -ENOMEM;
		spin_lock_irq(&sha3pl_pool_lock);
		list_add(&run->queue, &pool->idle);
		pool->idle_count++;
		spin_unlock_irq(&sha3pl_pool_lock);
	}
	return 0;
}

/* Makes @dev, or with NULL no device, the one that the front ends use. */
void sha3pl_pool_offer(struct sha3pl_dev *dev)
{
	spin_lock_irq(&sha3pl_pool_lock);
	sha3pl_offered = dev;
	spin_unlock_irq(&sha3pl_pool_lock);
}

bool sha3pl_pool_in_use(struct sha3pl_dev *dev)
{
	bool in_use;

	spin_lock_irq(&sha3pl_pool_lock);
	in_use = dev->pool.taken_count;
	spin_unlock_irq(&sha3pl_pool_lock);
	return in_use;
}

/* What the device wrote late must not outlive the run. An area that still maps it wipes it. */
static void sha3pl_run_wipe_lost(struct sha3pl_run *run)
{
	if (run->mapped && page_count(virt_to_page(run->out.cpu)) > 1)
		return;
	run->out.used = SHA3PL_RUN_BUFFER;
	sha3pl_buffer_wipe(run->device, &run->out, DMA_BIDIRECTIONAL);
}

static void sha3pl_pool_free_list(struct list_head *list, bool bus_in_doubt)
{
	struct sha3pl_run *run, *next;
	LIST_HEAD(taken);

	spin_lock_irq(&sha3pl_pool_lock);
	list_splice_init(list, &taken);
	spin_unlock_irq(&sha3pl_pool_lock);
	list_for_each_entry_safe(run, next, &taken, queue) {
		if (run->lost)
			sha3pl_run_wipe_lost(run);
		sha3pl_run_free(run, run->lost && bus_in_doubt);
	}
}

/* A reset has drained the bus, and no other has begun. */
void sha3pl_pool_end_quarantine(struct sha3pl_dev *dev)
{
	sha3pl_pool_free_list(&dev->pool.quarantine, false);
}

static void sha3pl_pool_forget_one(struct sha3pl_dev *dev)
{
	unsigned long flags;
	bool last;

	spin_lock_irqsave(&sha3pl_pool_lock, flags);
	last = !--dev->pool.taken_count && dev->pool.closed;
	spin_unlock_irqrestore(&sha3pl_pool_lock, flags);
	if (last) {
		put_device(dev->device);
		kfree(dev);
	}
}

/* For a device whose engine has stopped for good. */
void sha3pl_pool_close(struct sha3pl_dev *dev)
{
	spin_lock_irq(&sha3pl_pool_lock);
	dev->pool.closed = true;
	dev->pool.taken_count++;
	spin_unlock_irq(&sha3pl_pool_lock);
	sha3pl_pool_free_list(&dev->pool.idle, false);
	sha3pl_pool_free_list(&dev->pool.quarantine, dev->bus_in_doubt);
	sha3pl_pool_forget_one(dev);
}

/**
 * sha3pl_run_get() - takes an empty run
 * @dev: NULL for the device on offer; only a device's own checks name it
 * @gfp: how to allocate if no run is idle
 * @limit: the caller's share of the pool
 *
 * Return: the run; or -ENODEV, -ENOMEM or, for the greedy, -EDQUOT as an error pointer.
 */
struct sha3pl_run *sha3pl_run_get(struct sha3pl_dev *dev, gfp_t gfp, enum sha3pl_pool_limit limit)
{
	struct sha3pl_run *run;
	unsigned long flags;

	spin_lock_irqsave(&sha3pl_pool_lock, flags);
	dev = dev ?: sha3pl_offered;
	if (!dev || !READ_ONCE(dev->accepting)) {
		run = ERR_PTR(-ENODEV);
	} else if (dev->pool.taken_count >= limit) {
		run = ERR_PTR(limit == SHA3PL_POOL_FOR_GREEDY ? -EDQUOT : -ENOMEM);
	} else {
		dev->pool.taken_count++;
		run = list_first_entry_or_null(&dev->pool.idle, struct sha3pl_run, queue);
		if (run) {
			list_del(&run->queue);
			dev->pool.idle_count--;
		}
	}
	spin_unlock_irqrestore(&sha3pl_pool_lock, flags);
	if (run)
		return run;

	run = sha3pl_run_alloc(dev, gfp | __GFP_NOWARN);
	if (run)
		return run;
	sha3pl_pool_forget_one(dev);
	return ERR_PTR(-ENOMEM);
}

static void sha3pl_run_put_lost(struct sha3pl_run *run)
{
	struct sha3pl_dev *dev = run->dev;
	unsigned long flags;
	bool in_doubt, waits;

	spin_lock_irqsave(&sha3pl_pool_lock, flags);
	in_doubt = READ_ONCE(dev->bus_in_doubt);
	waits = in_doubt && !dev->pool.closed;
	if (waits)
		list_add(&run->queue, &dev->pool.quarantine);
	spin_unlock_irqrestore(&sha3pl_pool_lock, flags);
	if (waits)
		return;
	sha3pl_run_wipe_lost(run);
	sha3pl_run_free(run, in_doubt);
}

/* Wipes and returns a run that has ended, or was never submitted. */
void sha3pl_run_put(struct sha3pl_run *run)
{
	struct sha3pl_dev *dev = run->dev;
	unsigned long flags;
	bool kept = false;

	sha3pl_run_release_input(run);
	sha3pl_buffer_wipe(dev->device, &run->in, DMA_TO_DEVICE);
	sha3pl_buffer_wipe(dev->device, &run->out, DMA_BIDIRECTIONAL);

	if (!run->lost && !run->mapped) {
		sha3pl_run_clear(run);
		spin_lock_irqsave(&sha3pl_pool_lock, flags);
		kept = dev->pool.idle_count < SHA3PL_POOL_IDLE_MAX && !dev->pool.closed;
		if (kept) {
			list_add(&run->queue, &dev->pool.idle);
			dev->pool.idle_count++;
			dev->pool.taken_count--;
		}
		spin_unlock_irqrestore(&sha3pl_pool_lock, flags);
	}
	if (kept)
		return;
	if (run->lost)
		sha3pl_run_put_lost(run);
	else
		sha3pl_run_free(run, false);
	sha3pl_pool_forget_one(dev);
}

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
