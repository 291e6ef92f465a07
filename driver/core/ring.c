// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/bitfield.h>
#include <linux/device.h>
#include <linux/dma-mapping.h>
#include <linux/io.h>
#include <linux/log2.h>
#include <linux/sched/stat.h>

#include "compat.h"
#include "core/counters.h"
#include "core/device.h"
#include "core/landing.h"
#include "core/latency.h"
#include "core/parameters.h"
#include "core/ring.h"
#include "generated/sha3pl_regs.h"

#define SHA3PL_RING_SLOTS	1024U
#define SHA3PL_RING_DESC_BYTES	(SHA3PL_RING_SLOTS * sizeof(struct sha3pl_desc))
#define SHA3PL_RING_BYTES \
	(SHA3PL_RING_DESC_BYTES + SHA3PL_RING_SLOTS * sizeof(struct sha3pl_completion))

#define SHA3PL_IRQS_ALWAYS \
	(SHA3PL_IRQ_ENABLE_SHORT_DONE | SHA3PL_IRQ_ENABLE_BULK_DONE | SHA3PL_IRQ_ENABLE_FAULT)

/* A run that moves more bytes takes longer than a sleep and a wake-up, so it is not polled. */
#define SHA3PL_POLL_MAX_BYTES	SZ_32K
/* Nor is one that may compute for longer than this. */
#define SHA3PL_POLL_MAX_CYCLES	12000

static void sha3pl_count_long_jobs(const struct sha3pl_run *run)
{
	const struct sha3pl_desc *desc;

	for (desc = run->descs; desc < run->descs + run->desc_count; desc++)
		if (desc->opcode < SHA3PL_COUNTED_OPCODES)
			atomic64_inc(&sha3pl_long_jobs[desc->opcode]);
}

static void sha3pl_end_run(struct sha3pl_dev *dev, struct sha3pl_run *run, int status)
{
	list_del(&run->queue);
	dev->rings[run->ring].polled_count -= run->polled;
	dev->rings[run->ring].watched_count -= run->watched;
	if (status) {
		sha3pl_count(SHA3PL_ERRORS, 1);
	} else {
		sha3pl_count(SHA3PL_JOBS, run->job_count);
		sha3pl_count(SHA3PL_BYTES, run->bytes);
		if (run->cycles)
			sha3pl_count_long_jobs(run);
	}
	if (!--dev->run_count)
		sha3pl_busy_end();
	WRITE_ONCE(run->status, status);
	if (run->callback) {
		list_add_tail(&run->queue, &dev->callbacks);
		tasklet_schedule(&dev->tasklet);
	} else if (!run->polled || run->watched) {
		/* An owner that still polls needs no waking: it sees the status first. */
		complete(&run->ended);
	}
}

static void sha3pl_fail_runs(struct sha3pl_dev *dev, struct list_head *runs, int status, bool lost)
{
	struct sha3pl_run *run, *next;

	list_for_each_entry_safe(run, next, runs, queue) {
		run->lost = lost;
		sha3pl_end_run(dev, run, status);
	}
}

/*
 * A polled run raises no interrupt. If its owner has gone to sleep, or another
 * run needs the room that it takes, the ring must interrupt at every completion.
 */
static bool sha3pl_needs_every_completion(const struct sha3pl_ring *ring)
{
	return ring->watched_count || (ring->polled_count && !list_empty(&ring->waiting));
}

void sha3pl_rings_update_interrupts(struct sha3pl_dev *dev)
{
	u32 enable = SHA3PL_IRQS_ALWAYS;

	if (sha3pl_needs_every_completion(&dev->rings[SHA3PL_RING_SHORT]))
		enable |= SHA3PL_IRQ_ENABLE_SHORT_ANY;
	if (sha3pl_needs_every_completion(&dev->rings[SHA3PL_RING_BULK]))
		enable |= SHA3PL_IRQ_ENABLE_BULK_ANY;
	if (enable != dev->irq_enable && dev->running) {
		dev->irq_enable = enable;
		writel(enable, dev->regs + SHA3PL_REG_IRQ_ENABLE);
	}
}

static void sha3pl_copy_to_ring(struct sha3pl_ring *ring, struct sha3pl_run *run)
{
	u32 slot = ring->tail % SHA3PL_RING_SLOTS;
	u32 before_wrap = min_t(u32, run->desc_count, SHA3PL_RING_SLOTS - slot);
	struct sha3pl_completion *completion;

	memcpy(ring->descs + slot, run->descs, before_wrap * sizeof(*run->descs));
	if (before_wrap < run->desc_count)
		memcpy(ring->descs, run->descs + before_wrap,
		       (run->desc_count - before_wrap) * sizeof(*run->descs));
	ring->tail += run->desc_count;
	completion = ring->completions + (ring->tail - 1) % SHA3PL_RING_SLOTS;
	WRITE_ONCE(completion->tag, 0);
	WRITE_ONCE(run->completion, completion);
}

/* Moves the waiting runs that fit into the ring, and tells the device with one register write. */
static void sha3pl_publish(struct sha3pl_dev *dev, enum sha3pl_ring_id id)
{
	struct sha3pl_ring *ring = &dev->rings[id];
	struct sha3pl_run *run, *next;
	u32 old_tail = ring->tail;

	if (!dev->running)
		return;
	list_for_each_entry_safe(run, next, &ring->waiting, queue) {
		if (ring->tail - ring->head + run->desc_count > SHA3PL_RING_SLOTS)
			break;
		sha3pl_copy_to_ring(ring, run);
		list_move_tail(&run->queue, &ring->active);
	}
	/* writel() makes the descriptors visible to the device before the new tail is. */
	if (ring->tail != old_tail)
		writel((u16)ring->tail, dev->regs + SHA3PL_REG_RING_TAIL(id));
}

/* Why the run failed. The jobs after the first that failed say only that they were linked to it. */
static const char *sha3pl_failure_cause(const struct sha3pl_ring *ring,
					const struct sha3pl_run *run)
{
	static const char * const causes[] = {
		[SHA3PL_CODE_BAD_DESCRIPTOR] = "a bad descriptor",
		[SHA3PL_CODE_READ_ERROR] = "a bus error on a read",
		[SHA3PL_CODE_WRITE_ERROR] = "a bus error on a write",
		[SHA3PL_CODE_LINKED] = "the job before it failed",
		[SHA3PL_CODE_UNIT_ERROR] = "its execution unit reported an error",
	};
	u32 code = 0, i;

	/* A job's completion is in the slot of its last descriptor. */
	for (i = 0; i < run->desc_count && !code; i++) {
		u32 slot = (ring->head + i) % SHA3PL_RING_SLOTS;

		if (!(le16_to_cpu(run->descs[i].flags) & SHA3PL_DESC_MORE))
			code = le32_get_bits(READ_ONCE(ring->completions[slot].result),
					     SHA3PL_COMPLETION_ERROR);
	}
	return code && code < ARRAY_SIZE(causes) ? causes[code] : "its completion makes no sense";
}

/*
 * Ends the oldest run in its ring, given the result of its last job. That one
 * result speaks for the whole run, because the jobs are linked.
 */
void sha3pl_ring_retire(struct sha3pl_run *run, u32 result)
{
	struct sha3pl_dev *dev = run->dev;
	enum sha3pl_ring_id id = run->ring;
	struct sha3pl_ring *ring = &dev->rings[id];
	bool good = result == le32_to_cpu(run->last_job->out_len);

	if (!good)
		dev_err_ratelimited(dev->device, "a job failed: %s\n",
				    sha3pl_failure_cause(ring, run));
	ring->head += run->desc_count;
	sha3pl_end_run(dev, run, good ? 0 : -EIO);
	if (!list_empty(&ring->waiting))
		sha3pl_publish(dev, id);
}

/* Ends each run in the ring that the device has finished. */
void sha3pl_ring_reap(struct sha3pl_dev *dev, enum sha3pl_ring_id id)
{
	struct sha3pl_run *run, *next;
	u32 result;

	list_for_each_entry_safe(run, next, &dev->rings[id].active, queue) {
		if (!sha3pl_has_landed(run, &result))
			break;
		sha3pl_ring_retire(run, result);
	}
}

void sha3pl_rings_reap(struct sha3pl_dev *dev)
{
	sha3pl_ring_reap(dev, SHA3PL_RING_SHORT);
	sha3pl_ring_reap(dev, SHA3PL_RING_BULK);
	sha3pl_rings_update_interrupts(dev);
}

/* Fails every run that has not ended, after a reset. @drained says whether the reset worked. */
void sha3pl_rings_fail(struct sha3pl_dev *dev, bool drained)
{
	int id;

	for (id = 0; id < SHA3PL_RINGS; id++) {
		sha3pl_fail_runs(dev, &dev->rings[id].active, drained ? -EIO : -ENODEV, !drained);
		sha3pl_fail_runs(dev, &dev->rings[id].waiting, -ENODEV, false);
	}
}

void sha3pl_rings_arm_watchdog(struct sha3pl_dev *dev)
{
	dev->watchdog_armed = true;
	queue_delayed_work(system_dfl_wq, &dev->watchdog,
			   msecs_to_jiffies(READ_ONCE(sha3pl_timeout_ms)));
}

static bool sha3pl_is_worth_polling(const struct sha3pl_run *run)
{
	const struct list_head *ahead = &run->dev->rings[run->ring].active;

	if (run->bytes > SHA3PL_POLL_MAX_BYTES || run->cycles > SHA3PL_POLL_MAX_CYCLES ||
	    !READ_ONCE(sha3pl_poll_us))
		return false;
	/*
	 * A job that computes at length takes about as long as a sleep and a wake-up.
	 * So one is polled, if at most one run is ahead and nothing else wants this
	 * CPU. The list is read without its lock: a wrong guess costs only time.
	 */
	return !run->cycles || (run->job_count == 1 && single_task_running() &&
				READ_ONCE(ahead->next) == READ_ONCE(ahead->prev));
}

/**
 * sha3pl_ring_submit() - starts a run, or queues it if the ring is full
 * @run: holds at least one job
 * @id: its ring. Runs of one ring end in the order of their submission
 * @may_poll: its owner will call sha3pl_wait(), which may then poll
 *
 * Return: 0, and then the run ends within a bounded time, whatever the device
 * does; or -ENODEV.
 */
int sha3pl_ring_submit(struct sha3pl_run *run, enum sha3pl_ring_id id, bool may_poll)
{
	struct sha3pl_dev *dev = run->dev;
	unsigned long flags;
	int err = -ENODEV;

	run->ring = id;
	run->polled = may_poll && sha3pl_is_worth_polling(run);
	if (!run->polled)
		run->last_job->flags |= cpu_to_le16(SHA3PL_DESC_IRQ);
	reinit_completion(&run->ended);
	sha3pl_run_sync_for_device(run);

	spin_lock_irqsave(&dev->lock, flags);
	if (likely(dev->trusted) || (dev->accepting && run->is_check)) {
		/* No tag is zero, which is what a completion holds until the device writes it. */
		dev->last_tag = dev->last_tag + 1 ?: 1;
		run->last_job->tag = cpu_to_le32(dev->last_tag);
		run->status = -EINPROGRESS;
		list_add_tail(&run->queue, &dev->rings[id].waiting);
		dev->rings[id].polled_count += run->polled;
		sha3pl_publish(dev, id);
		sha3pl_rings_update_interrupts(dev);
		if (!dev->run_count++)
			sha3pl_busy_begin();
		if (!run->polled)
			sha3pl_latency_hold(dev);
		if (!dev->watchdog_armed)
			sha3pl_rings_arm_watchdog(dev);
		err = 0;
	}
	spin_unlock_irqrestore(&dev->lock, flags);
	return err;
}

static void sha3pl_program_ring(struct sha3pl_dev *dev, enum sha3pl_ring_id id)
{
	dma_addr_t descs = dev->rings[id].dma;
	dma_addr_t completions = descs + SHA3PL_RING_DESC_BYTES;

	dev->rings[id].tail = 0;
	dev->rings[id].head = 0;
	dev->rings[id].was_active = false;
	writel(lower_32_bits(descs), dev->regs + SHA3PL_REG_RING_DESC_LO(id));
	writel(upper_32_bits(descs), dev->regs + SHA3PL_REG_RING_DESC_HI(id));
	writel(lower_32_bits(completions), dev->regs + SHA3PL_REG_RING_COMP_LO(id));
	writel(upper_32_bits(completions), dev->regs + SHA3PL_REG_RING_COMP_HI(id));
	writel(ilog2(SHA3PL_RING_SLOTS), dev->regs + SHA3PL_REG_RING_SIZE(id));
}

/* Tells a device that has just been reset where its rings are, and empties them. */
void sha3pl_rings_program(struct sha3pl_dev *dev)
{
	sha3pl_program_ring(dev, SHA3PL_RING_SHORT);
	sha3pl_program_ring(dev, SHA3PL_RING_BULK);
}

bool sha3pl_rings_have_work(struct sha3pl_dev *dev)
{
	return dev->run_count;
}

void sha3pl_rings_init(struct sha3pl_dev *dev)
{
	int id;

	for (id = 0; id < SHA3PL_RINGS; id++) {
		INIT_LIST_HEAD(&dev->rings[id].active);
		INIT_LIST_HEAD(&dev->rings[id].waiting);
	}
}

/* Allocates any ring that has no memory yet. The device's DMA mask must have been set. */
int sha3pl_rings_allocate(struct sha3pl_dev *dev)
{
	struct sha3pl_ring *ring;

	for (ring = dev->rings; ring < dev->rings + SHA3PL_RINGS; ring++) {
		if (!ring->descs)
			ring->descs = dma_alloc_coherent(dev->device, SHA3PL_RING_BYTES, &ring->dma,
							 GFP_KERNEL);
		if (!ring->descs)
			return -ENOMEM;
		ring->completions = (void *)(ring->descs + SHA3PL_RING_SLOTS);
	}
	return 0;
}

/* For a device that has been stopped. */
void sha3pl_rings_free(struct sha3pl_dev *dev)
{
	struct sha3pl_ring *ring;

	/* The device may yet write completions, so their memory is leaked on purpose. */
	if (dev->bus_in_doubt)
		return;
	for (ring = dev->rings; ring < dev->rings + SHA3PL_RINGS; ring++)
		if (ring->descs)
			dma_free_coherent(dev->device, SHA3PL_RING_BYTES, ring->descs, ring->dma);
}
