// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/clk.h>
#include <linux/iopoll.h>
#include <linux/mod_devicetable.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/slab.h>

#include "compat.h"
#include "core/counters.h"
#include "core/device.h"
#include "core/interrupt.h"
#include "core/latency.h"
#include "core/platform.h"
#include "core/pool.h"
#include "core/ring.h"
#include "core/service.h"
#include "core/watchdog.h"

static const struct sha3pl_hooks *sha3pl_hooks;
/* Set while a device is bound, or being probed. The driver takes only one. */
static atomic_t sha3pl_claimed;

/*
 * Returns whether all runs are back in the pool. The device has stopped, so each
 * has ended, and a system call that holds one will soon return it. Tickets and
 * areas would keep theirs for as long as their owners liked, so those are taken.
 */
static bool sha3pl_recall_runs(struct sha3pl_dev *dev)
{
	dev->hooks->revoke();
	return !sha3pl_pool_in_use(dev);
}

static void sha3pl_release(struct sha3pl_dev *dev)
{
	bool all_back;

	sha3pl_power_off(dev);
	/*
	 * A caller can sleep in a page fault for ever, so this wait is bounded. The
	 * pool keeps @dev allocated until such a caller returns its run.
	 */
	read_poll_timeout(sha3pl_recall_runs, all_back, all_back, 1000, USEC_PER_SEC / 4, false,
			  dev);
	/* Callers that poll a ring, or hold a run and cannot sleep, are inside RCU sections. */
	if (!all_back)
		synchronize_rcu();
	sha3pl_latency_exit(dev);
	sha3pl_interrupt_exit(dev);
	sha3pl_rings_free(dev);
}

static int sha3pl_set_up(struct sha3pl_dev *dev)
{
	int err = sha3pl_interrupt_init(dev);

	if (err == -EBUSY)
		return dev_err_probe(dev->device, err,
				     "another driver holds interrupt %d; unbind it. On PYNQ that is uio_pdrv_genirq, on the device `fabric`\n",
				     dev->irq);
	if (err)
		return dev_err_probe(dev->device, err, "cannot get interrupt %d\n", dev->irq);
	sha3pl_latency_init(dev);
	err = sha3pl_power_on(dev) ?: dev->hooks->attach();
	if (err)
		sha3pl_release(dev);
	return err;
}

static void sha3pl_close_pool(void *dev)
{
	sha3pl_pool_close(dev);
}

static int sha3pl_probe(struct platform_device *pdev)
{
	struct sha3pl_dev *dev = kzalloc(sizeof(*dev), GFP_KERNEL);
	int err;

	if (!dev)
		return -ENOMEM;
	dev->device = &pdev->dev;
	dev->hooks = sha3pl_hooks;
	spin_lock_init(&dev->lock);
	sha3pl_rings_init(dev);
	sha3pl_watchdog_init(dev);
	sha3pl_service_init(dev);
	sha3pl_pool_init(dev);
	err = devm_add_action_or_reset(dev->device, sha3pl_close_pool, dev);
	if (err)
		return err;
	platform_set_drvdata(pdev, dev);
	dev->regs = devm_platform_ioremap_resource(pdev, 0);
	if (IS_ERR(dev->regs))
		return PTR_ERR(dev->regs);
	dev->irq = platform_get_irq(pdev, 0);
	if (dev->irq < 0)
		return dev->irq;
	dev->clk = devm_clk_get(dev->device, NULL);
	if (IS_ERR(dev->clk))
		return dev_err_probe(dev->device, PTR_ERR(dev->clk), "no fabric clock\n");

	if (atomic_xchg(&sha3pl_claimed, 1))
		return dev_err_probe(dev->device, -EBUSY, "only one accelerator is supported\n");
	err = sha3pl_set_up(dev);
	if (err) {
		atomic_xchg(&sha3pl_claimed, 0);
		return err;
	}
	dev_info(dev->device, "version %u.%u, %u bits, %u rounds a clock, %u kHz\n",
		 upper_16_bits(dev->info.hw_version), lower_16_bits(dev->info.hw_version),
		 dev->info.data_bytes * 8, dev->info.rounds, dev->info.clock_hz / 1000);
	return 0;
}

static void sha3pl_remove(struct platform_device *pdev)
{
	sha3pl_release(platform_get_drvdata(pdev));
	atomic_xchg(&sha3pl_claimed, 0);
}

#if SHA3PL_REMOVE_RETURNS_INT
static int sha3pl_remove_with_status(struct platform_device *pdev)
{
	sha3pl_remove(pdev);
	return 0;
}

#define sha3pl_remove sha3pl_remove_with_status
#endif

static void sha3pl_shutdown(struct platform_device *pdev)
{
	sha3pl_power_off(platform_get_drvdata(pdev));
}

static int __maybe_unused sha3pl_suspend(struct device *device)
{
	sha3pl_power_off(dev_get_drvdata(device));
	return 0;
}

/* The fabric may have been reset or reprogrammed, so it is checked afresh. */
static int __maybe_unused sha3pl_resume(struct device *device)
{
	return sha3pl_power_on(dev_get_drvdata(device));
}

static DEFINE_SIMPLE_DEV_PM_OPS(sha3pl_pm_ops, sha3pl_suspend, sha3pl_resume);

static const struct of_device_id sha3pl_of_match[] = {
	{ .compatible = "sha3pl,axi-1.0" },
	{ }
};
MODULE_DEVICE_TABLE(of, sha3pl_of_match);

static struct platform_driver sha3pl_driver = {
	.probe = sha3pl_probe,
	.remove = sha3pl_remove,
	.shutdown = sha3pl_shutdown,
	.driver = {
		.name = "sha3pl",
		.of_match_table = sha3pl_of_match,
		.pm = pm_sleep_ptr(&sha3pl_pm_ops),
	},
};

int sha3pl_platform_register(const struct sha3pl_hooks *hooks)
{
	sha3pl_hooks = hooks;
	sha3pl_driver.driver.groups = hooks->driver_groups;
	sha3pl_driver.driver.dev_groups = hooks->device_groups;
	return platform_driver_register(&sha3pl_driver);
}

void sha3pl_platform_unregister(void)
{
	platform_driver_unregister(&sha3pl_driver);
}
