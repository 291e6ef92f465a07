// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/device.h>
#include <linux/io.h>

#include "compat.h"
#include "core/control.h"
#include "core/counters.h"
#include "core/device.h"
#include "core/interrupt.h"
#include "core/ring.h"
#include "core/watchdog.h"
#include "generated/sha3pl_regs.h"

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

/*
 * An event that the handler has not taken may mean a lost interrupt, or one that
 * is about to come. Two such events with no interrupt between mean a dead line.
 */
static bool sha3pl_interrupts_have_ceased(struct sha3pl_dev *dev)
{
	s64 interrupts = sha3pl_counter(SHA3PL_INTERRUPTS);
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
	sha3pl_rings_reap(dev);
	for (id = 0; id < SHA3PL_RINGS; id++)
		if (sha3pl_ring_is_stuck(dev, id))
			trouble = "no progress";
	return dev->faulted ? "bus error on a ring" : trouble;
}

/* Runs every timeout_ms while the rings have work. A timer for each run would cost more. */
static void sha3pl_watchdog(struct work_struct *work)
{
	struct sha3pl_dev *dev = container_of(work, struct sha3pl_dev, watchdog.work);
	const char *trouble = NULL;

	spin_lock_irq(&dev->lock);
	dev->watchdog_armed = false;
	if (dev->accepting)
		trouble = sha3pl_find_trouble(dev);
	if (dev->accepting && !trouble && sha3pl_rings_have_work(dev))
		sha3pl_rings_arm_watchdog(dev);
	spin_unlock_irq(&dev->lock);

	if (trouble) {
		dev_warn_ratelimited(dev->device, "%s; resetting\n", trouble);
		sha3pl_count(SHA3PL_RESETS, 1);
		sha3pl_halt(dev);
		queue_delayed_work(system_dfl_wq, &dev->recovery, 0);
	}
}

void sha3pl_watchdog_init(struct sha3pl_dev *dev)
{
	INIT_DELAYED_WORK(&dev->watchdog, sha3pl_watchdog);
}
