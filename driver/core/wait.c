// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/ktime.h>
#include <linux/rcupdate.h>

#include "core/device.h"
#include "core/landing.h"
#include "core/latency.h"
#include "core/parameters.h"
#include "core/pool.h"
#include "core/ring.h"
#include "core/wait.h"

/* A caller that cannot sleep waits this long for the interrupt, and then polls for this long. */
#define SHA3PL_SPIN_IRQ_US	30
#define SHA3PL_SPIN_MAX_US	1000
/* A job's cycles are polled for as if the clock were at least this fast, to bound that time. */
#define SHA3PL_SLOWEST_MHZ	50U

/*
 * Spins for up to @us, until someone else ends the run. Given @result, it also
 * reads the run's completion, and returns true as soon as that has arrived.
 *
 * Profiles tell waiting from work by this function's name, so it is not inlined.
 */
static noinline bool sha3pl_poll(const struct sha3pl_run *run, unsigned int us, u32 *result)
{
	unsigned int looks = 0;
	ktime_t deadline = 0;
	bool landed = false;

	/* Keeps the ring from being freed between reading the status and reading the completion. */
	rcu_read_lock();
	while (READ_ONCE(run->status) == -EINPROGRESS) {
		landed = result && sha3pl_has_landed(run, result);
		if (landed)
			break;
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
	return landed;
}

/* Returns whether the run ended while it was polled. If not, an interrupt will end it. */
static bool sha3pl_ends_by_polling(struct sha3pl_run *run)
{
	struct sha3pl_dev *dev = run->dev;
	struct sha3pl_ring *ring = &dev->rings[run->ring];
	unsigned int us = READ_ONCE(sha3pl_poll_us);
	bool landed, ended;
	u32 result = 0;

	if (run->cycles)
		us += run->cycles / max(dev->info.clock_hz / 1000000, SHA3PL_SLOWEST_MHZ);
	landed = sha3pl_poll(run, us, &result);
	spin_lock_irq(&dev->lock);
	if (run->status == -EINPROGRESS) {
		/* Usually no earlier run is left, and the result need not be read again. */
		if (landed && list_is_first(&run->queue, &ring->active))
			sha3pl_ring_retire(run, result);
		else
			sha3pl_ring_reap(dev, run->ring);
	}
	ended = run->status != -EINPROGRESS;
	run->watched = !ended;
	ring->watched_count += !ended;
	if (!ended)
		sha3pl_latency_hold(dev);
	sha3pl_rings_update_interrupts(dev);
	spin_unlock_irq(&dev->lock);
	return ended;
}

/* Sleeps until the run has ended, and returns its status. Call it once for each submission. */
int sha3pl_wait(struct sha3pl_run *run)
{
	if (!run->polled || !sha3pl_ends_by_polling(run))
		wait_for_completion(&run->ended);
	sha3pl_run_sync_for_cpu(run);
	return run->status;
}

/* Whether sha3pl_wait() would return at once. */
bool sha3pl_has_ended(struct sha3pl_run *run)
{
	struct sha3pl_dev *dev = run->dev;
	bool ended;

	spin_lock_irq(&dev->lock);
	/* A polled run raises no interrupt, so nobody may have noticed its end. */
	if (run->status == -EINPROGRESS)
		sha3pl_rings_reap(dev);
	ended = run->status != -EINPROGRESS;
	spin_unlock_irq(&dev->lock);
	return ended;
}

static void sha3pl_abandoned_run_ended(struct sha3pl_run *run)
{
	atomic_dec(&run->dev->abandoned);
	sha3pl_pool_put(run);
}

/**
 * sha3pl_spin() - waits for a run in any context
 * @run: submitted without a callback
 *
 * The caller may be what keeps the interrupt from being handled, so after a
 * while this reads the completion itself. Other users' callbacks are left to
 * the tasklet.
 *
 * Return: the run's status; or -ETIMEDOUT, and then the caller must not touch
 * the run again: it goes back to the pool when it ends.
 */
int sha3pl_spin(struct sha3pl_run *run)
{
	struct sha3pl_dev *dev = run->dev;
	unsigned long flags;
	u32 result;
	int status;

	if (!irqs_disabled() && !in_hardirq())
		sha3pl_poll(run, SHA3PL_SPIN_IRQ_US, NULL);
	sha3pl_poll(run, SHA3PL_SPIN_MAX_US, &result);

	spin_lock_irqsave(&dev->lock, flags);
	if (run->status == -EINPROGRESS)
		sha3pl_rings_reap(dev);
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
