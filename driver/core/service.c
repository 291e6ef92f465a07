// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/clk.h>
#include <linux/delay.h>
#include <linux/device.h>

#include "compat.h"
#include "core/control.h"
#include "core/device.h"
#include "core/pool.h"
#include "core/ring.h"
#include "core/service.h"

/* A device that fails its checks is tried again, half as often each time. */
#define SHA3PL_RETRY_FIRST_MS	250U
#define SHA3PL_RETRY_LAST_MS	32000U

static int sha3pl_enter_service(struct sha3pl_dev *dev)
{
	int err = sha3pl_start(dev);

	if (err)
		return err;
	sha3pl_pool_end_quarantine(dev);
	err = dev->hooks->check(dev);
	if (err) {
		sha3pl_stop(dev);
		return err;
	}
	dev->retry_ms = 0;
	sha3pl_trust(dev);
	sha3pl_pool_offer(dev);
	return 0;
}

static void sha3pl_leave_service(struct sha3pl_dev *dev)
{
	sha3pl_pool_offer(NULL);
	sha3pl_stop(dev);
}

/* The watchdog queues this, once it has halted the device and ended its runs. */
static void sha3pl_recover(struct work_struct *work)
{
	struct sha3pl_dev *dev = container_of(work, struct sha3pl_dev, recovery.work);

	mutex_lock(&dev->power_lock);
	if (dev->clock_on && !READ_ONCE(dev->accepting)) {
		sha3pl_leave_service(dev);
		if (sha3pl_identify(dev) ?: sha3pl_enter_service(dev)) {
			dev->retry_ms = clamp(2 * dev->retry_ms, SHA3PL_RETRY_FIRST_MS,
					      SHA3PL_RETRY_LAST_MS);
			mod_delayed_work(system_dfl_wq, &dev->recovery,
					 msecs_to_jiffies(dev->retry_ms));
		} else {
			dev_info_ratelimited(dev->device, "back in service\n");
		}
	}
	mutex_unlock(&dev->power_lock);
}

void sha3pl_service_init(struct sha3pl_dev *dev)
{
	mutex_init(&dev->power_lock);
	INIT_DELAYED_WORK(&dev->recovery, sha3pl_recover);
}

/* Touching the fabric without its clock hangs the CPU, so the clock comes first. */
int sha3pl_power_on(struct sha3pl_dev *dev)
{
	int err = clk_prepare_enable(dev->clk);

	if (err)
		return dev_err_probe(dev->device, err, "cannot enable the fabric's clock\n");
	/* The design leaves its reset only after some cycles of that clock. */
	usleep_range(10, 20);

	mutex_lock(&dev->power_lock);
	err = sha3pl_identify(dev) ?: sha3pl_rings_allocate(dev) ?:
	      sha3pl_pool_fill(dev) ?: sha3pl_enter_service(dev);
	dev->clock_on = !err;
	mutex_unlock(&dev->power_lock);
	if (err)
		clk_disable_unprepare(dev->clk);
	return err;
}

void sha3pl_power_off(struct sha3pl_dev *dev)
{
	mutex_lock(&dev->power_lock);
	if (dev->clock_on) {
		sha3pl_leave_service(dev);
		dev->clock_on = false;
		clk_disable_unprepare(dev->clk);
	}
	mutex_unlock(&dev->power_lock);
	cancel_delayed_work_sync(&dev->recovery);
}
