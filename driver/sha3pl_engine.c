// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* The registers and the rings: publishes runs, reaps them, and recovers from faults. */
#include <linux/bitfield.h>
#include <linux/clk.h>
#include <linux/delay.h>
#include <linux/dma-mapping.h>
#include <linux/iopoll.h>
#include <linux/ktime.h>
#include <linux/log2.h>
#include <linux/moduleparam.h>

#include "sha3pl.h"
#include "sha3pl_regs.h"

#define SHA3PL_RING_SLOTS	1024U
#define SHA3PL_RING_DESC_BYTES	(SHA3PL_RING_SLOTS * sizeof(struct sha3pl_desc))
#define SHA3PL_RING_BYTES \
	(SHA3PL_RING_DESC_BYTES + SHA3PL_RING_SLOTS * sizeof(struct sha3pl_completion))

#define SHA3PL_IRQS_ALWAYS \
	(SHA3PL_IRQ_ENABLE_SHORT_DONE | SHA3PL_IRQ_ENABLE_BULK_DONE | SHA3PL_IRQ_ENABLE_FAULT)

/* A caller that cannot sleep gives the interrupt this long, and the device that long. */
#define SHA3PL_SPIN_IRQ_US	30
#define SHA3PL_SPIN_MAX_US	1000
#define SHA3PL_POLL_MAX_US	1000
/* A run that moves more than this takes longer than a sleep and a wake-up. */
#define SHA3PL_POLL_MAX_BYTES	SZ_32K

static unsigned int poll_us = 30;
static unsigned int timeout_ms = 200;

static int sha3pl_set_poll_us(const char *text, const struct kernel_param *param)
{
	return param_set_uint_minmax(text, param, 0, SHA3PL_POLL_MAX_US);
}

static int sha3pl_set_timeout_ms(const char *text, const struct kernel_param *param)
{
	return param_set_uint_minmax(text, param, 50, 60 * MSEC_PER_SEC);
}

module_param_call(poll_us, sha3pl_set_poll_us, param_get_uint, &poll_us, 0644);
MODULE_PARM_DESC(poll_us, "How long a short batch is polled before its caller sleeps (0 to 1000)");
module_param_call(timeout_ms, sha3pl_set_timeout_ms, param_get_uint, &timeout_ms, 0644);
MODULE_PARM_DESC(timeout_ms, "How long the device may make no progress (50 to 60000)");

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
	}
	WRITE_ONCE(run->status, status);
	if (run->callback) {
		list_add_tail(&run->queue, &dev->callbacks);
		tasklet_schedule(&dev->tasklet);
	} else if (!run->polled || run->watched) {
		/* The owner of a polled run looks under the lock before it sleeps. */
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

/* Polled runs raise no interrupt, so whoever sleeps on or behind one needs the ring's own. */
static bool sha3pl_needs_every_completion(const struct sha3pl_ring *ring)
{
	return ring->watched_count || (ring->polled_count && !list_empty(&ring->waiting));
}

static __always_inline void sha3pl_update_irq_enable(struct sha3pl_dev *dev)
{
	u32 enable = SHA3PL_IRQS_ALWAYS;

	if (sha3pl_needs_every_completion(&dev->rings[SHA3PL_RING_SHORT]))
		enable |= SHA3PL_IRQ_ENABLE_SHORT_ANY;
	if (sha3pl_needs_every_completion(&dev->rings[SHA3PL_RING_BULK]))
		enable |= SHA3PL_IRQ_ENABLE_BULK_ANY;
	if (enable != dev->irq_enable && dev->state == SHA3PL_RUNNING) {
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

/* Moves the waiting runs that fit into the ring, with one doorbell. */
static void sha3pl_publish(struct sha3pl_dev *dev, enum sha3pl_ring_id id)
{
	struct sha3pl_ring *ring = &dev->rings[id];
	struct sha3pl_run *run, *next;
	u32 old_tail = ring->tail;

	if (dev->state != SHA3PL_RUNNING)
		return;
	list_for_each_entry_safe(run, next, &ring->waiting, queue) {
		if (ring->tail - ring->head + run->desc_count > SHA3PL_RING_SLOTS)
			break;
		sha3pl_copy_to_ring(ring, run);
		list_move_tail(&run->queue, &ring->active);
	}
	/* writel() orders the descriptors before the doorbell. */
	if (ring->tail != old_tail)
		writel((u16)ring->tail, dev->regs + SHA3PL_REG_RING_TAIL(id));
}

static bool sha3pl_has_landed(const struct sha3pl_run *run)
{
	const struct sha3pl_completion *completion = READ_ONCE(run->completion);

	return completion && READ_ONCE(completion->tag) == run->last_job->tag;
}

/* The jobs of a run are linked, so one uncached completion tells how they all went. */
static void sha3pl_reap_ring(struct sha3pl_dev *dev, enum sha3pl_ring_id id)
{
	struct sha3pl_ring *ring = &dev->rings[id];
	struct sha3pl_run *run, *next;

	list_for_each_entry_safe(run, next, &ring->active, queue) {
		bool good;

		if (!sha3pl_has_landed(run))
			break;
		/* The result and the output are valid only once the tag is. */
		dma_rmb();
		good = READ_ONCE(run->completion->result) == run->last_job->out_len;
		ring->head += run->desc_count;
		sha3pl_end_run(dev, run, good ? 0 : -EIO);
	}
	if (!list_empty(&ring->waiting))
		sha3pl_publish(dev, id);
}

static void sha3pl_reap(struct sha3pl_dev *dev)
{
	sha3pl_reap_ring(dev, SHA3PL_RING_SHORT);
	sha3pl_reap_ring(dev, SHA3PL_RING_BULK);
	sha3pl_update_irq_enable(dev);
}

static irqreturn_t sha3pl_interrupt(int irq, void *data)
{
	struct sha3pl_dev *dev = data;
	unsigned long flags;
	u32 status;

	spin_lock_irqsave(&dev->lock, flags);
	/* Reading clears it. */
	status = readl(dev->regs + SHA3PL_REG_IRQ_STATUS);
	if (status & SHA3PL_IRQ_STATUS_FAULT) {
		dev->faulted = true;
		if (dev->accepting)
			mod_delayed_work(system_unbound_wq, &dev->watchdog, 0);
	}
	sha3pl_reap(dev);
	spin_unlock_irqrestore(&dev->lock, flags);
	if (!status)
		return IRQ_NONE;
	sha3pl_count(SHA3PL_INTERRUPTS, 1);
	return IRQ_HANDLED;
}

static void sha3pl_run_callbacks(struct tasklet_struct *tasklet)
{
	struct sha3pl_dev *dev = from_tasklet(dev, tasklet, tasklet);
	struct sha3pl_run *run, *next;
	LIST_HEAD(ended);

	spin_lock_irq(&dev->lock);
	list_splice_init(&dev->callbacks, &ended);
	spin_unlock_irq(&dev->lock);
	list_for_each_entry_safe(run, next, &ended, queue) {
		sha3pl_run_sync_for_cpu(run);
		run->callback(run);
	}
}

static void sha3pl_arm_watchdog(struct sha3pl_dev *dev)
{
	dev->watchdog_armed = true;
	queue_delayed_work(system_unbound_wq, &dev->watchdog,
			   msecs_to_jiffies(READ_ONCE(timeout_ms)));
}

/**
 * sha3pl_engine_submit() - starts a run, or queues it if the ring is full
 * @run: holds at least one job
 * @ring_id: runs of one ring end in the order of their submission
 * @may_poll: its owner will call sha3pl_engine_wait(), which may then poll
 *
 * Return: 0, and then the run ends within a bounded time, whatever the device
 * does; or -ENODEV.
 */
int sha3pl_engine_submit(struct sha3pl_run *run, enum sha3pl_ring_id ring_id, bool may_poll)
{
	struct sha3pl_dev *dev = run->dev;
	unsigned long flags;
	int err = -ENODEV;

	run->ring = ring_id;
	run->polled = may_poll && run->bytes <= SHA3PL_POLL_MAX_BYTES && READ_ONCE(poll_us);
	if (!run->polled)
		run->last_job->flags |= cpu_to_le16(SHA3PL_DESC_IRQ);
	reinit_completion(&run->ended);
	sha3pl_run_sync_for_device(run);

	spin_lock_irqsave(&dev->lock, flags);
	if (dev->accepting) {
		/* Zero marks a completion that has not landed. */
		dev->last_tag = dev->last_tag + 1 ?: 1;
		run->last_job->tag = cpu_to_le32(dev->last_tag);
		run->status = -EINPROGRESS;
		list_add_tail(&run->queue, &dev->rings[ring_id].waiting);
		dev->rings[ring_id].polled_count += run->polled;
		sha3pl_publish(dev, ring_id);
		sha3pl_update_irq_enable(dev);
		if (!dev->watchdog_armed)
			sha3pl_arm_watchdog(dev);
		err = 0;
	}
	spin_unlock_irqrestore(&dev->lock, flags);
	return err;
}

/* Not inlined, so that a profile tells waiting from work. */
static noinline void sha3pl_poll(const struct sha3pl_run *run, unsigned int us, bool own_completion)
{
	ktime_t deadline = 0;
	unsigned int looks = 0;

	while (READ_ONCE(run->status) == -EINPROGRESS &&
	       !(own_completion && sha3pl_has_landed(run))) {
		/* Reading the clock takes several times as long as a look. */
		if (++looks % 8 == 0) {
			ktime_t now = ktime_get_mono_fast_ns();

			deadline = deadline ?: ktime_add_us(now, us);
			if (ktime_after(now, deadline))
				break;
		}
		cpu_relax();
	}
}

/* Sleeps until the run has ended, and returns its status. Call it once for each submission. */
int sha3pl_engine_wait(struct sha3pl_run *run)
{
	struct sha3pl_dev *dev = run->dev;
	bool in_progress = true;

	if (run->polled) {
		sha3pl_poll(run, READ_ONCE(poll_us), true);
		spin_lock_irq(&dev->lock);
		sha3pl_reap_ring(dev, run->ring);
		in_progress = run->status == -EINPROGRESS;
		run->watched = in_progress;
		dev->rings[run->ring].watched_count += in_progress;
		sha3pl_update_irq_enable(dev);
		spin_unlock_irq(&dev->lock);
	}
	if (in_progress)
		wait_for_completion(&run->ended);
	sha3pl_run_sync_for_cpu(run);
	return run->status;
}

/**
 * sha3pl_engine_spin() - waits for a run in any context
 * @run: submitted without a callback
 *
 * The caller may be what keeps the interrupt from being handled, so after a
 * while this reads the completion itself. Other users' callbacks are left to
 * the tasklet.
 *
 * Return: the run's status; or -ETIMEDOUT, and then the engine owns the run.
 */
int sha3pl_engine_spin(struct sha3pl_run *run)
{
	struct sha3pl_dev *dev = run->dev;
	unsigned long flags;
	int status;

	if (!irqs_disabled() && !in_hardirq())
		sha3pl_poll(run, SHA3PL_SPIN_IRQ_US, false);
	sha3pl_poll(run, SHA3PL_SPIN_MAX_US, true);

	spin_lock_irqsave(&dev->lock, flags);
	if (run->status == -EINPROGRESS)
		sha3pl_reap(dev);
	status = run->status;
	if (status == -EINPROGRESS)
		run->callback = sha3pl_run_put;
	spin_unlock_irqrestore(&dev->lock, flags);
	if (status == -EINPROGRESS)
		return -ETIMEDOUT;
	sha3pl_run_sync_for_cpu(run);
	return status;
}

/*
 * Drains the bus, fails the runs that were in the rings, and enters @next. The
 * callers are the watchdog, and start and stop while the watchdog is cancelled.
 */
static int sha3pl_reset(struct sha3pl_dev *dev, enum sha3pl_engine_state next)
{
	u32 status;
	int err, id;

	spin_lock_irq(&dev->lock);
	WRITE_ONCE(dev->state, SHA3PL_RESETTING);
	dev->irq_enable = 0;
	writel(0, dev->regs + SHA3PL_REG_IRQ_ENABLE);
	writel(SHA3PL_CONTROL_RESET, dev->regs + SHA3PL_REG_CONTROL);
	spin_unlock_irq(&dev->lock);

	err = readl_poll_timeout(dev->regs + SHA3PL_REG_STATUS, status,
				 !(status & SHA3PL_STATUS_RESETTING), 100,
				 READ_ONCE(timeout_ms) * USEC_PER_MSEC);
	if (err)
		dev_err(dev->device, "the bus does not drain; giving the device up\n");

	spin_lock_irq(&dev->lock);
	WRITE_ONCE(dev->state, err ? SHA3PL_DEAD : next);
	dev->faulted = false;
	if (err)
		dev->accepting = false;
	for (id = 0; id < SHA3PL_RINGS; id++) {
		struct sha3pl_ring *ring = &dev->rings[id];

		sha3pl_fail_runs(dev, &ring->active, err ? -ENODEV : -EIO, err);
		if (!dev->accepting)
			sha3pl_fail_runs(dev, &ring->waiting, -ENODEV, false);
		ring->tail = 0;
		ring->head = 0;
		ring->was_active = false;
	}
	spin_unlock_irq(&dev->lock);
	return err;
}

static void sha3pl_program_ring(struct sha3pl_dev *dev, enum sha3pl_ring_id id)
{
	dma_addr_t descs = dev->rings[id].dma;
	dma_addr_t completions = descs + SHA3PL_RING_DESC_BYTES;

	writel(lower_32_bits(descs), dev->regs + SHA3PL_REG_RING_DESC_LO(id));
	writel(upper_32_bits(descs), dev->regs + SHA3PL_REG_RING_DESC_HI(id));
	writel(lower_32_bits(completions), dev->regs + SHA3PL_REG_RING_COMP_LO(id));
	writel(upper_32_bits(completions), dev->regs + SHA3PL_REG_RING_COMP_HI(id));
	writel(ilog2(SHA3PL_RING_SLOTS), dev->regs + SHA3PL_REG_RING_SIZE(id));
}

static int sha3pl_restart(struct sha3pl_dev *dev)
{
	int err = sha3pl_reset(dev, SHA3PL_RESETTING);

	if (err)
		return err;
	spin_lock_irq(&dev->lock);
	sha3pl_program_ring(dev, SHA3PL_RING_SHORT);
	sha3pl_program_ring(dev, SHA3PL_RING_BULK);
	writel(SHA3PL_CONTROL_ENABLE, dev->regs + SHA3PL_REG_CONTROL);
	WRITE_ONCE(dev->state, SHA3PL_RUNNING);
	/* Publishes what queued meanwhile, and enables the interrupts. */
	sha3pl_reap(dev);
	spin_unlock_irq(&dev->lock);
	return 0;
}

static bool sha3pl_has_work(struct sha3pl_dev *dev)
{
	int id;

	for (id = 0; id < SHA3PL_RINGS; id++)
		if (!list_empty(&dev->rings[id].active) || !list_empty(&dev->rings[id].waiting))
			return true;
	return false;
}

/* True if the ring had work at the last look, and has not moved since. */
static bool sha3pl_ring_is_stuck(struct sha3pl_dev *dev, enum sha3pl_ring_id id)
{
	struct sha3pl_ring *ring = &dev->rings[id];
	bool active = !list_empty(&ring->active);
	u32 hw_head = active ? readl(dev->regs + SHA3PL_REG_RING_HEAD(id)) : 0;
	bool stuck = active && ring->was_active && ring->head == ring->last_head &&
		     hw_head == ring->last_hw_head;

	ring->was_active = active;
	ring->last_head = ring->head;
	ring->last_hw_head = hw_head;
	return stuck;
}

/* Ticks while there is work, which is cheaper than a timer for each run. */
static void sha3pl_watchdog(struct work_struct *work)
{
	struct sha3pl_dev *dev = container_of(work, struct sha3pl_dev, watchdog.work);
	const char *trouble = NULL;
	int id;

	spin_lock_irq(&dev->lock);
	if (dev->state == SHA3PL_RUNNING) {
		/* This is what ends a run whose interrupt was lost. */
		sha3pl_reap(dev);
		for (id = 0; id < SHA3PL_RINGS; id++)
			if (sha3pl_ring_is_stuck(dev, id))
				trouble = "no progress";
		if (dev->faulted)
			trouble = "bus error on a ring";
	}
	spin_unlock_irq(&dev->lock);

	if (trouble) {
		dev_warn_ratelimited(dev->device, "%s; resetting\n", trouble);
		sha3pl_count(SHA3PL_RESETS, 1);
		sha3pl_restart(dev);
	}

	spin_lock_irq(&dev->lock);
	dev->watchdog_armed = false;
	if (dev->accepting && sha3pl_has_work(dev))
		sha3pl_arm_watchdog(dev);
	spin_unlock_irq(&dev->lock);
}

/* Checks that the registers are a sha3pl's, and reads what it can do. The clock must be on. */
int sha3pl_engine_identify(struct sha3pl_dev *dev)
{
	const u32 needed = BIT(SHA3PL_DESC_SPONGE) | BIT(SHA3PL_DESC_PERMUTE) |
			   BIT(SHA3PL_DESC_CONTINUE);
	u32 id = readl(dev->regs + SHA3PL_REG_ID);
	u32 version, caps, addr_bits;

	if (id != SHA3PL_ID_VALUE)
		return dev_err_probe(dev->device, -ENODEV,
				     "identity is %#010x, not %#010x: is the right bitstream loaded?\n",
				     id, SHA3PL_ID_VALUE);
	version = readl(dev->regs + SHA3PL_REG_VERSION);
	if (FIELD_GET(SHA3PL_VERSION_MAJOR, version) != 1)
		return dev_err_probe(dev->device, -ENODEV,
				     "hardware version %#010x needs another driver\n", version);
	caps = readl(dev->regs + SHA3PL_REG_CAPS);
	addr_bits = FIELD_GET(SHA3PL_CAPS_ADDR_BITS, caps);
	if (FIELD_GET(SHA3PL_CAPS_RINGS, caps) < SHA3PL_RINGS || addr_bits < 32 || addr_bits > 64 ||
	    (readl(dev->regs + SHA3PL_REG_OPCODES) & needed) != needed)
		return dev_err_probe(dev->device, -ENODEV,
				     "the hardware lacks a ring, an opcode or address bits\n");

	dev->info.hw_version = version;
	dev->info.clock_hz = clk_get_rate(dev->clk);
	dev->info.data_bytes = FIELD_GET(SHA3PL_CAPS_DATA_BYTES, caps);
	dev->info.rounds = FIELD_GET(SHA3PL_CAPS_ROUNDS, caps);
	dma_set_max_seg_size(dev->device, SHA3PL_MAX_MAPPING);
	return dma_set_mask_and_coherent(dev->device, DMA_BIT_MASK(addr_bits));
}

static void sha3pl_free_rings(struct sha3pl_dev *dev)
{
	int id;

	for (id = 0; id < SHA3PL_RINGS; id++)
		if (dev->rings[id].descs)
			dma_free_coherent(dev->device, SHA3PL_RING_BYTES, dev->rings[id].descs,
					  dev->rings[id].dma);
}

int sha3pl_engine_init(struct sha3pl_dev *dev)
{
	int err = -ENOMEM, id;

	spin_lock_init(&dev->lock);
	INIT_LIST_HEAD(&dev->callbacks);
	tasklet_setup(&dev->tasklet, sha3pl_run_callbacks);
	INIT_DELAYED_WORK(&dev->watchdog, sha3pl_watchdog);
	for (id = 0; id < SHA3PL_RINGS; id++) {
		struct sha3pl_ring *ring = &dev->rings[id];

		INIT_LIST_HEAD(&ring->active);
		INIT_LIST_HEAD(&ring->waiting);
		ring->descs = dma_alloc_coherent(dev->device, SHA3PL_RING_BYTES, &ring->dma,
						 GFP_KERNEL);
		if (!ring->descs)
			goto free_rings;
		ring->completions = (void *)(ring->descs + SHA3PL_RING_SLOTS);
	}
	err = request_irq(dev->irq, sha3pl_interrupt, IRQF_NO_AUTOEN, "sha3pl", dev);
	if (!err)
		return 0;
free_rings:
	sha3pl_free_rings(dev);
	return err;
}

int sha3pl_engine_start(struct sha3pl_dev *dev)
{
	int err = sha3pl_restart(dev);

	if (err)
		return err;
	spin_lock_irq(&dev->lock);
	dev->accepting = true;
	dev->watchdog_armed = false;
	spin_unlock_irq(&dev->lock);
	enable_irq(dev->irq);
	return 0;
}

static bool sha3pl_reap_all(struct sha3pl_dev *dev)
{
	bool done;

	spin_lock_irq(&dev->lock);
	sha3pl_reap(dev);
	done = dev->faulted || !sha3pl_has_work(dev);
	spin_unlock_irq(&dev->lock);
	return done;
}

/* Ends every run. Afterwards nothing touches a register, so the clock may go. */
void sha3pl_engine_stop(struct sha3pl_dev *dev)
{
	bool done;

	spin_lock_irq(&dev->lock);
	dev->accepting = false;
	spin_unlock_irq(&dev->lock);
	cancel_delayed_work_sync(&dev->watchdog);

	/* The reset fails whatever has not ended by then. */
	read_poll_timeout(sha3pl_reap_all, done, done, 1000,
			  READ_ONCE(timeout_ms) * USEC_PER_MSEC, false, dev);
	sha3pl_reset(dev, SHA3PL_STOPPED);
	disable_irq(dev->irq);
}

/* For a stopped engine whose runs are all back in the pool. */
void sha3pl_engine_exit(struct sha3pl_dev *dev)
{
	free_irq(dev->irq, dev);
	tasklet_kill(&dev->tasklet);
	/* A dead device may still write completions. */
	if (dev->state != SHA3PL_DEAD)
		sha3pl_free_rings(dev);
}
