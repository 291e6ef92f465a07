// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Keeps the CPUs out of deep idle states while callers sleep on the device. A
 * ZynqMP takes 600 us to leave its deep one, many times as long as most jobs.
 *
 * Changing the request disturbs every CPU, so it is not done for each job. The
 * request stays until a whole period has passed in which nobody needed it.
 */
#include <linux/pm_qos.h>

#include "compat.h"
#include "core/device.h"
#include "core/latency.h"

#define SHA3PL_WAKE_UP_US	20
#define SHA3PL_LATENCY_PERIOD	(HZ / 20)

void sha3pl_latency_hold(struct sha3pl_dev *dev)
{
	dev->latency_wanted = true;
	if (likely(dev->latency_held))
		return;
	dev->latency_held = true;
	cpu_latency_qos_update_request(&dev->latency, SHA3PL_WAKE_UP_US);
	queue_delayed_work(system_dfl_wq, &dev->latency_review, SHA3PL_LATENCY_PERIOD);
}

static void sha3pl_review_latency(struct work_struct *work)
{
	struct sha3pl_dev *dev = container_of(work, struct sha3pl_dev, latency_review.work);

	spin_lock_irq(&dev->lock);
	dev->latency_held = dev->latency_wanted || dev->run_count;
	dev->latency_wanted = false;
	if (dev->latency_held)
		queue_delayed_work(system_dfl_wq, &dev->latency_review, SHA3PL_LATENCY_PERIOD);
	else
		cpu_latency_qos_update_request(&dev->latency, PM_QOS_DEFAULT_VALUE);
	spin_unlock_irq(&dev->lock);
}

void sha3pl_latency_init(struct sha3pl_dev *dev)
{
	INIT_DELAYED_WORK(&dev->latency_review, sha3pl_review_latency);
	cpu_latency_qos_add_request(&dev->latency, PM_QOS_DEFAULT_VALUE);
}

/* The device has stopped, so no run is left that could ask for the request again. */
void sha3pl_latency_exit(struct sha3pl_dev *dev)
{
	cancel_delayed_work_sync(&dev->latency_review);
	cpu_latency_qos_remove_request(&dev->latency);
}
