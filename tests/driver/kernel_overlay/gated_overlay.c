// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Applies the overlay that is written to debugfs's "overlay", and removes it when
 * anything else is. Also drives a clock that the overlay may name, whose gate
 * tells the virtual board: a register access while it is shut fails the run.
 */
#include <linux/clk-provider.h>
#include <linux/debugfs.h>
#include <linux/io.h>
#include <linux/module.h>
#include <linux/of.h>
#include <linux/of_address.h>
#include <linux/platform_device.h>
#include <linux/slab.h>
#include <linux/version.h>

#include "link_registers.h"

static u32 __iomem *link;
static int overlay;

static int gate_open(struct clk_hw *hw)
{
	writel(LINK_FAULT_CLEAR, link + LINK_FAULT);
	pr_info("gate: open\n");
	return 0;
}

static void gate_shut(struct clk_hw *hw)
{
	writel(LINK_FAULT_CLOCK_OFF, link + LINK_FAULT);
	/* As when the fabric loses its power too. */
	writel(LINK_FAULT_RESET, link + LINK_FAULT);
	pr_info("gate: shut\n");
}

static const struct clk_ops gate_ops = { .enable = gate_open, .disable = gate_shut };

static int gate_probe(struct platform_device *pdev)
{
	struct clk_hw *hw = devm_kzalloc(&pdev->dev, sizeof(*hw), GFP_KERNEL);

	if (!hw)
		return -ENOMEM;
	hw->init = CLK_HW_INIT_NO_PARENT("test-gate", &gate_ops, 0);
	gate_shut(hw);
	return devm_clk_hw_register(&pdev->dev, hw) ?:
	       devm_of_clk_add_hw_provider(&pdev->dev, of_clk_hw_simple_get, hw);
}

static const struct of_device_id gate_of_match[] = { { .name = "test-gate" }, { } };

static struct platform_driver gate_driver = {
	.probe = gate_probe,
	.driver = { .name = "test-gate", .of_match_table = gate_of_match },
};

static ssize_t control_write(struct file *file, const char __user *from, size_t len, loff_t *pos)
{
	void *blob;
	int err;

	if (overlay)
		return of_overlay_remove(&overlay) ?: len;
	blob = memdup_user(from, len);
	if (IS_ERR(blob))
		return PTR_ERR(blob);
#if KERNEL_VERSION(6, 6, 0) > LINUX_VERSION_CODE
	err = of_overlay_fdt_apply(blob, len, &overlay);
#else
	err = of_overlay_fdt_apply(blob, len, &overlay, NULL);
#endif
	kfree(blob);
	return err ?: len;
}

static const struct file_operations control_fops = { .owner = THIS_MODULE, .write = control_write };

static int __init gated_overlay_init(void)
{
	struct device_node *node = of_find_node_by_name(NULL, "host-link");

	link = of_iomap(node, 0);
	of_node_put(node);
	if (!link)
		return -ENODEV;
	debugfs_create_file("overlay", 0200, NULL, NULL, &control_fops);
	return platform_driver_register(&gate_driver);
}
module_init(gated_overlay_init);

MODULE_DESCRIPTION("An overlay and a gated clock, for sha3pl's tests");
MODULE_LICENSE("Dual MIT/GPL");
