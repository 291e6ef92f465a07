// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* The registers and the rings: publishes runs, reaps them, and halts a faulty device. */
#include <linux/bitfield.h>
#include <linux/clk.h>
#include <linux/delay.h>
#include <linux/dma-mapping.h>
#include <linux/iopoll.h>
#include <linux/ktime.h>
#include <linux/log2.h>
#include <linux/moduleparam.h>
#include <linux/rcupdate.h>

#include "core/device.h"
#include "core/compat.h"
#include "generated/sha3pl_regs.h"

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

/* Moves the waiting runs that fit into the ring, with one doorbell. */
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

/* Reading the events clears them. */
static u32 sha3pl_take_events(struct sha3pl_dev *dev)
{
	u32 events = readl(dev->regs + SHA3PL_REG_IRQ_STATUS);

	if (events & SHA3PL_IRQ_STATUS_FAULT)
		dev->faulted = true;
	return events;
}

static irqreturn_t sha3pl_interrupt(int irq, void *data)
{
	struct sha3pl_dev *dev = data;
	unsigned long flags;
	u32 events;

	spin_lock_irqsave(&dev->lock, flags);
	events = sha3pl_take_events(dev);
	/* Before a run ends, as its owner may look. */
	if (events)
		sha3pl_count(SHA3PL_INTERRUPTS, 1);
	if (dev->faulted && dev->accepting)
		mod_delayed_work(system_dfl_wq, &dev->watchdog, 0);
	sha3pl_reap(dev);
	spin_unlock_irqrestore(&dev->lock, flags);
	return IRQ_RETVAL(events);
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
	queue_delayed_work(system_dfl_wq, &dev->watchdog,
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
	if (likely(dev->trusted) || (dev->accepting && run->is_check)) {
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

	/* Keeps the ring from being freed between the two looks. */
	rcu_read_lock();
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
	rcu_read_unlock();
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

static void sha3pl_abandoned_run_ended(struct sha3pl_run *run)
{
	atomic_dec(&run->dev->abandoned);
	sha3pl_run_put(run);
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
	if (status == -EINPROGRESS) {
		atomic_inc(&dev->abandoned);
		run->callback = sha3pl_abandoned_run_ended;
	}
	spin_unlock_irqrestore(&dev->lock, flags);
	if (status == -EINPROGRESS)
		return -ETIMEDOUT;
	sha3pl_run_sync_for_cpu(run);
	return status;
}

static void sha3pl_stop_accepting(struct sha3pl_dev *dev)
{
	WRITE_ONCE(dev->accepting, false);
	dev->trusted = false;
}

/* Returns 0 once the device has stopped, and has no transfer under way. */
static int sha3pl_drain(struct sha3pl_dev *dev)
{
	u32 status;

	/* After reprogramming, these may be another design's registers. */
	if (readl(dev->regs + SHA3PL_REG_ID) != SHA3PL_ID_VALUE)
		return -ENODEV;
	writel(0, dev->regs + SHA3PL_REG_IRQ_ENABLE);
	writel(SHA3PL_CONTROL_RESET, dev->regs + SHA3PL_REG_CONTROL);
	/* On a bus that answers, the reset is over by then. */
	usleep_range(20, 40);
	return readl_poll_timeout(dev->regs + SHA3PL_REG_STATUS, status,
				  !(status & SHA3PL_STATUS_RESETTING), 10 * USEC_PER_MSEC,
				  READ_ONCE(timeout_ms) * USEC_PER_MSEC);
}

/*
 * Resets the device, and fails every run that has not ended. The callers are
 * the watchdog, and start and stop while the watchdog is cancelled.
 */
static int sha3pl_halt(struct sha3pl_dev *dev)
{
	bool was_running;
	int err, id;

	spin_lock_irq(&dev->lock);
	was_running = dev->running;
	dev->running = false;
	sha3pl_stop_accepting(dev);
	spin_unlock_irq(&dev->lock);

	err = sha3pl_drain(dev);
	if (err && was_running)
		dev_err(dev->device, "the reset failed; memory that the device may write is set aside\n");

	spin_lock_irq(&dev->lock);
	/* A device that never ran for us knows none of our memory. */
	WRITE_ONCE(dev->bus_in_doubt, err && (was_running || dev->bus_in_doubt));
	dev->faulted = false;
	for (id = 0; id < SHA3PL_RINGS; id++) {
		sha3pl_fail_runs(dev, &dev->rings[id].active, err ? -ENODEV : -EIO, err);
		sha3pl_fail_runs(dev, &dev->rings[id].waiting, -ENODEV, false);
	}
	spin_unlock_irq(&dev->lock);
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

/* One may be lost, or be just about to come. Twice with none between, the line is dead. */
static bool sha3pl_interrupts_have_ceased(struct sha3pl_dev *dev)
{
	s64 interrupts = atomic64_read(&sha3pl_counters[SHA3PL_INTERRUPTS]);
	bool missed_before = dev->missed_interrupt && interrupts == dev->interrupts_then;
	bool missed = sha3pl_take_events(dev) & dev->irq_enable;

	dev->missed_interrupt = missed || missed_before;
	dev->interrupts_then = interrupts;
	return missed && missed_before;
}

static const char *sha3pl_find_trouble(struct sha3pl_dev *dev)
{
	const char *trouble = sha3pl_interrupts_have_ceased(dev) ? "no interrupts" : NULL;
	int id;

	/* This is what ends a run whose interrupt was lost. */
	sha3pl_reap(dev);
	for (id = 0; id < SHA3PL_RINGS; id++)
		if (sha3pl_ring_is_stuck(dev, id))
			trouble = "no progress";
	return dev->faulted ? "bus error on a ring" : trouble;
}

/* Ticks while there is work, which is cheaper than a timer for each run. */
static void sha3pl_watchdog(struct work_struct *work)
{
	struct sha3pl_dev *dev = container_of(work, struct sha3pl_dev, watchdog.work);
	const char *trouble = NULL;

	spin_lock_irq(&dev->lock);
	dev->watchdog_armed = false;
	if (dev->accepting)
		trouble = sha3pl_find_trouble(dev);
	if (dev->accepting && !trouble && sha3pl_has_work(dev))
		sha3pl_arm_watchdog(dev);
	spin_unlock_irq(&dev->lock);

	if (trouble) {
		dev_warn_ratelimited(dev->device, "%s; resetting\n", trouble);
		sha3pl_count(SHA3PL_RESETS, 1);
		sha3pl_halt(dev);
		queue_delayed_work(system_dfl_wq, &dev->recovery, 0);
	}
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

int sha3pl_engine_init(struct sha3pl_dev *dev)
{
	int id;

	spin_lock_init(&dev->lock);
	INIT_LIST_HEAD(&dev->callbacks);
	tasklet_setup(&dev->tasklet, sha3pl_run_callbacks);
	INIT_DELAYED_WORK(&dev->watchdog, sha3pl_watchdog);
	for (id = 0; id < SHA3PL_RINGS; id++) {
		INIT_LIST_HEAD(&dev->rings[id].active);
		INIT_LIST_HEAD(&dev->rings[id].waiting);
	}
	return request_irq(dev->irq, sha3pl_interrupt, IRQF_NO_AUTOEN, "sha3pl", dev);
}

/* Gets the rings that it lacks. They need the DMA mask, which comes from the hardware. */
int sha3pl_engine_allocate(struct sha3pl_dev *dev)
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

int sha3pl_engine_start(struct sha3pl_dev *dev)
{
	int err = sha3pl_halt(dev);

	if (err)
		return dev_err_probe(dev->device, err, "the bus does not drain\n");
	spin_lock_irq(&dev->lock);
	sha3pl_program_ring(dev, SHA3PL_RING_SHORT);
	sha3pl_program_ring(dev, SHA3PL_RING_BULK);
	writel(SHA3PL_CONTROL_ENABLE, dev->regs + SHA3PL_REG_CONTROL);
	dev->running = true;
	dev->irq_enable = 0;
	sha3pl_update_irq_enable(dev);
	dev->watchdog_armed = false;
	dev->missed_interrupt = false;
	WRITE_ONCE(dev->accepting, true);
	spin_unlock_irq(&dev->lock);
	dev->irq_on = true;
	enable_irq(dev->irq);
	return 0;
}

void sha3pl_engine_trust(struct sha3pl_dev *dev)
{
	spin_lock_irq(&dev->lock);
	dev->trusted = dev->accepting;
	spin_unlock_irq(&dev->lock);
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
	sha3pl_stop_accepting(dev);
	spin_unlock_irq(&dev->lock);
	cancel_delayed_work_sync(&dev->watchdog);

	/* The halt fails whatever has not ended by then. */
	read_poll_timeout(sha3pl_reap_all, done, done, 1000,
			  READ_ONCE(timeout_ms) * USEC_PER_MSEC, false, dev);
	if (dev->running || dev->bus_in_doubt)
		sha3pl_halt(dev);
	if (dev->irq_on)
		disable_irq(dev->irq);
	dev->irq_on = false;
}

/* For a stopped engine. */
void sha3pl_engine_exit(struct sha3pl_dev *dev)
{
	struct sha3pl_ring *ring;

	free_irq(dev->irq, dev);
	tasklet_kill(&dev->tasklet);
	/* The device may yet write completions. */
	if (dev->bus_in_doubt)
		return;
	for (ring = dev->rings; ring < dev->rings + SHA3PL_RINGS; ring++)
		if (ring->descs)
			dma_free_coherent(dev->device, SHA3PL_RING_BYTES, ring->descs, ring->dma);
}
