// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* Joins the layers into the module sha3pl. */
#include <linux/module.h>

#include "batch/area/area.h"
#include "batch/area/sweep.h"
#include "batch/chardev.h"
#include "batch/idle.h"
#include "batch/offer.h"
#include "batch/ticket.h"
#include "core/counters.h"
#include "core/device.h"
#include "core/platform.h"
#include "crypto/algorithms.h"
#include "status/sysfs.h"

/*
 * The ways in to the driver. They appear when a device first passes its checks,
 * and stay until the module goes, since their users may outlive the device.
 */
static const struct {
	int (*add)(void);
	void (*remove)(void);
} sha3pl_front_ends[] = {
	{ sha3pl_debugfs_register, sha3pl_debugfs_unregister },
	{ sha3pl_shash_register, sha3pl_shash_unregister },
	{ sha3pl_ahash_register, sha3pl_ahash_unregister },
	{ sha3pl_chardev_register, sha3pl_chardev_unregister },
};

/* It needs no lock: only one probe at a time gets here, and the module's exit comes after all. */
static unsigned int sha3pl_front_ends_added;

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

static void sha3pl_revoke(void)
{
	sha3pl_tickets_revoke();
	sha3pl_areas_revoke();
}

static const struct sha3pl_hooks sha3pl_hooks = {
	.check = sha3pl_check_kinds,
	.attach = sha3pl_add_front_ends,
	.revoke = sha3pl_revoke,
	.driver_groups = sha3pl_driver_groups,
	.device_groups = sha3pl_device_groups,
};

static int __init sha3pl_init(void)
{
	int err = sha3pl_idle_register();

	if (err)
		return err;
	err = sha3pl_platform_register(&sha3pl_hooks);
	if (err)
		sha3pl_idle_unregister();
	return err;
}
module_init(sha3pl_init);

static void __exit sha3pl_exit(void)
{
	sha3pl_platform_unregister();
	while (sha3pl_front_ends_added)
		sha3pl_front_ends[--sha3pl_front_ends_added].remove();
	sha3pl_idle_unregister();
	sha3pl_tickets_exit();
	sha3pl_sweep_exit();
}
module_exit(sha3pl_exit);

MODULE_DESCRIPTION("SHA-3, KEMs and signatures on the sha3pl accelerator");
MODULE_LICENSE("Dual MIT/GPL");
