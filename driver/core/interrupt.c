// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/interrupt.h>
#include <linux/io.h>

#include "compat.h"
#include "core/counters.h"
#include "core/device.h"
#include "core/interrupt.h"
#include "core/ring.h"
#include "generated/sha3pl_regs.h"

/* Reads the device's events, which also clears them. The caller holds dev->lock. */
u32 sha3pl_take_events(struct sha3pl_dev *dev)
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
	/* Counted before any run ends: the test of the device looks at this once its run has. */
	if (events)
		sha3pl_count(SHA3PL_INTERRUPTS, 1);
	if (dev->faulted && dev->accepting)
		mod_delayed_work(system_dfl_wq, &dev->watchdog, 0);
	sha3pl_rings_reap(dev);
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

/* The interrupt stays disabled until the device is started. */
int sha3pl_interrupt_init(struct sha3pl_dev *dev)
{
	INIT_LIST_HEAD(&dev->callbacks);
	tasklet_setup(&dev->tasklet, sha3pl_run_callbacks);
	return request_irq(dev->irq, sha3pl_interrupt, IRQF_NO_AUTOEN, "sha3pl", dev);
}

void sha3pl_interrupt_exit(struct sha3pl_dev *dev)
{
	free_irq(dev->irq, dev);
	tasklet_kill(&dev->tasklet);
}
