// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* Binding, the kernel's power management calls, and the module itself. */
#include <linux/clk.h>
#include <linux/iopoll.h>
#include <linux/mod_devicetable.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/slab.h>

#include "core/device.h"
#include "core/compat.h"
#include "batch/area.h"
#include "batch/ticket.h"

static const struct {
	int (*add)(void);
	void (*remove)(void);
} sha3pl_front_ends[] = {
	{ sha3pl_debugfs_register, sha3pl_debugfs_unregister },
	{ sha3pl_shash_register, sha3pl_shash_unregister },
	{ sha3pl_ahash_register, sha3pl_ahash_unregister },
	{ sha3pl_chardev_register, sha3pl_chardev_unregister },
};

/* Only the probe that holds the claim, and the module's exit, touch the count. */
static unsigned int sha3pl_front_ends_added;
static atomic_t sha3pl_claimed;

static int sha3pl_add_front_ends(void)
{
	while (sha3pl_front_ends_added < ARRAY_SIZE(sha3pl_front_ends)) {
		int err = sha3pl_front_ends[sha3pl_front_ends_added].add();

		if (err)
			return err;
		sha3pl_front_ends_added++;
	}
	return 0;
}

/* Every run has ended. Calls under way soon return theirs; tickets and areas never do. */
static bool sha3pl_call_runs_in(struct sha3pl_dev *dev)
{
	sha3pl_tickets_revoke();
	sha3pl_areas_revoke();
	return !sha3pl_pool_in_use(dev);
}

static void sha3pl_release(struct sha3pl_dev *dev)
{
	bool all_back;

	sha3pl_power_off(dev);
	/* A caller may sleep in a page fault for as long as it likes. Its run outlives us. */
	read_poll_timeout(sha3pl_call_runs_in, all_back, all_back, 1000, USEC_PER_SEC / 4, false,
			  dev);
	/* Waits for those that poll a ring, or that hold a run and cannot sleep. */
	if (!all_back)
		synchronize_rcu();
	sha3pl_engine_exit(dev);
}

static int sha3pl_set_up(struct sha3pl_dev *dev)
{
	int err = sha3pl_engine_init(dev);

	if (err)
		return dev_err_probe(dev->device, err, "cannot get interrupt %d\n", dev->irq);
	err = sha3pl_power_on(dev) ?: sha3pl_add_front_ends();
	if (err)
		sha3pl_release(dev);
	return err;
}

static void sha3pl_let_go(void *dev)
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
	sha3pl_power_init(dev);
	sha3pl_pool_init(dev);
	err = devm_add_action_or_reset(dev->device, sha3pl_let_go, dev);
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

static int __init sha3pl_init(void)
{
	return platform_driver_register(&sha3pl_driver);
}
module_init(sha3pl_init);

static void __exit sha3pl_exit(void)
{
	platform_driver_unregister(&sha3pl_driver);
	while (sha3pl_front_ends_added)
		sha3pl_front_ends[--sha3pl_front_ends_added].remove();
	sha3pl_tickets_exit();
}
module_exit(sha3pl_exit);

MODULE_DESCRIPTION("SHA-3 and SHAKE on the sha3pl accelerator");
MODULE_LICENSE("Dual MIT/GPL");
