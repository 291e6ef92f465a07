// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/device.h>
#include <linux/gfp.h>
#include <linux/slab.h>

#include "core/device.h"
#include "core/pool.h"

/* Runs made at probe, so that a caller that cannot sleep rarely has to allocate one. */
#define SHA3PL_POOL_FIRST	4
/* A run that comes back when this many are idle is freed. */
#define SHA3PL_POOL_IDLE_MAX	32

/* Guards sha3pl_offered and every device's pool. */
static DEFINE_SPINLOCK(sha3pl_pool_lock);
static struct sha3pl_dev *sha3pl_offered;

/* The pool takes @dev over, and frees it when it has been closed and its last run is back. */
void sha3pl_pool_init(struct sha3pl_dev *dev)
{
	INIT_LIST_HEAD(&dev->pool.idle);
	INIT_LIST_HEAD(&dev->pool.quarantine);
	get_device(dev->device);
}

/* Makes the first runs. Call it before the device is offered. */
int sha3pl_pool_fill(struct sha3pl_dev *dev)
{
	struct sha3pl_pool *pool = &dev->pool;

	while (READ_ONCE(pool->idle_count) < SHA3PL_POOL_FIRST) {
		struct sha3pl_run *run = sha3pl_run_alloc(dev, dev->device, GFP_KERNEL);

		if (!run)
			return -ENOMEM;
		spin_lock_irq(&sha3pl_pool_lock);
		list_add(&run->queue, &pool->idle);
		pool->idle_count++;
		spin_unlock_irq(&sha3pl_pool_lock);
	}
	return 0;
}

/* Makes @dev the device whose runs sha3pl_pool_get() gives out; with NULL, there is none. */
void sha3pl_pool_offer(struct sha3pl_dev *dev)
{
	spin_lock_irq(&sha3pl_pool_lock);
	sha3pl_offered = dev;
	spin_unlock_irq(&sha3pl_pool_lock);
}

/* Fills in the hardware's part of @info, from the device on offer. Returns 0 or -ENODEV. */
int sha3pl_pool_read_info(struct sha3pl_info *info)
{
	int err = -ENODEV;

	spin_lock_irq(&sha3pl_pool_lock);
	if (sha3pl_offered && READ_ONCE(sha3pl_offered->accepting)) {
		*info = sha3pl_offered->info;
		err = 0;
	}
	spin_unlock_irq(&sha3pl_pool_lock);
	return err;
}

/* Whether more runs are taken than the batch call's heavy users may take. */
bool sha3pl_pool_is_crowded(void)
{
	bool crowded;

	spin_lock_irq(&sha3pl_pool_lock);
	crowded = sha3pl_offered && sha3pl_offered->pool.taken_count > SHA3PL_POOL_FOR_GREEDY;
	spin_unlock_irq(&sha3pl_pool_lock);
	return crowded;
}

/* How many idle runs sha3pl_pool_trim() could free. */
unsigned int sha3pl_pool_surplus(void)
{
	unsigned int idle;

	spin_lock_irq(&sha3pl_pool_lock);
	idle = sha3pl_offered ? sha3pl_offered->pool.idle_count : 0;
	spin_unlock_irq(&sha3pl_pool_lock);
	return idle > SHA3PL_POOL_FIRST ? idle - SHA3PL_POOL_FIRST : 0;
}

bool sha3pl_pool_in_use(struct sha3pl_dev *dev)
{
	bool in_use;

	spin_lock_irq(&sha3pl_pool_lock);
	in_use = dev->pool.taken_count;
	spin_unlock_irq(&sha3pl_pool_lock);
	return in_use;
}

/* The device may have written to a lost run after it was wiped. */
static void sha3pl_pool_wipe_lost(struct sha3pl_run *run)
{
	run->out.used = SHA3PL_RUN_BUFFER;
	sha3pl_run_sync_for_cpu(run);
	sha3pl_run_wipe(run);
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
			sha3pl_pool_wipe_lost(run);
		sha3pl_run_free(run, run->lost && bus_in_doubt);
	}
}

/* Frees the lost runs. Call it after a reset that drained the bus, before the next begins. */
void sha3pl_pool_end_quarantine(struct sha3pl_dev *dev)
{
	sha3pl_pool_free_list(&dev->pool.quarantine, false);
}

/* Uncounts a taken run that did not become idle. The last one of a closed pool frees @dev. */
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

/* Frees one idle run, unless only the first few are left. Returns whether it did. */
bool sha3pl_pool_trim(void)
{
	struct sha3pl_run *run = NULL;
	struct sha3pl_dev *dev;

	spin_lock_irq(&sha3pl_pool_lock);
	dev = sha3pl_offered;
	if (dev && dev->pool.idle_count > SHA3PL_POOL_FIRST) {
		run = list_last_entry(&dev->pool.idle, struct sha3pl_run, queue);
		list_del(&run->queue);
		dev->pool.idle_count--;
		dev->pool.taken_count++;
	}
	spin_unlock_irq(&sha3pl_pool_lock);
	if (!run)
		return false;
	sha3pl_run_free(run, false);
	sha3pl_pool_forget_one(dev);
	return true;
}

/* For a device that has stopped for good. @dev is freed now, or when its last run comes back. */
void sha3pl_pool_close(struct sha3pl_dev *dev)
{
	spin_lock_irq(&sha3pl_pool_lock);
	dev->pool.closed = true;
	/* Counts as a taken run, so that @dev is not freed before this function is done. */
	dev->pool.taken_count++;
	spin_unlock_irq(&sha3pl_pool_lock);
	sha3pl_pool_free_list(&dev->pool.idle, false);
	sha3pl_pool_free_list(&dev->pool.quarantine, dev->bus_in_doubt);
	sha3pl_pool_forget_one(dev);
}

/**
 * sha3pl_pool_get() - takes an empty run
 * @dev: NULL for the device on offer; only a device's own checks name it
 * @gfp: how to allocate if no run is idle
 * @limit: refuse if this many runs are already taken
 *
 * Return: the run, or an error pointer: -ENODEV, -ENOMEM, or -EDQUOT at the
 * limit SHA3PL_POOL_FOR_GREEDY.
 */
struct sha3pl_run *sha3pl_pool_get(struct sha3pl_dev *dev, gfp_t gfp, enum sha3pl_pool_limit limit)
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

	/* Software can do the work without a run, so this must not call the OOM killer. */
	run = sha3pl_run_alloc(dev, dev->device, gfp | __GFP_NORETRY | __GFP_NOWARN);
	if (run)
		return run;
	sha3pl_pool_forget_one(dev);
	return ERR_PTR(-ENOMEM);
}

/* While the device may still write to the run, it goes into quarantine and is not freed. */
static void sha3pl_pool_put_lost(struct sha3pl_run *run)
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
	sha3pl_pool_wipe_lost(run);
	sha3pl_run_free(run, in_doubt);
}

/* Wipes and returns a run that has ended, or was never submitted. */
void sha3pl_pool_put(struct sha3pl_run *run)
{
	struct sha3pl_dev *dev = run->dev;
	unsigned long flags;
	bool kept = false;

	sha3pl_run_release_input(run);
	sha3pl_run_wipe(run);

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
		sha3pl_pool_put_lost(run);
	else
		sha3pl_run_free(run, false);
	sha3pl_pool_forget_one(dev);
}
