/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* All that the driver knows of one accelerator, and the locks that guard it. */
#ifndef SHA3PL_CORE_DEVICE_H
#define SHA3PL_CORE_DEVICE_H

#include <linux/atomic.h>
#include <linux/interrupt.h>
#include <linux/mutex.h>
#include <linux/pm_qos.h>
#include <linux/spinlock.h>
#include <linux/workqueue.h>

#include "core/run.h"
#include "uapi/linux/sha3pl.h"

/* What core/ needs from the layers above it. module.c supplies these. */
struct sha3pl_hooks {
	/* Tests a device that has just been started. On success it sets dev->info.opcodes. */
	int (*check)(struct sha3pl_dev *dev);
	/* Registers the ways in to the driver, once a device has passed that test. */
	int (*attach)(void);
	/* The device is going: returns to the pool the runs that are kept between system calls. */
	void (*revoke)(void);
	/* The files in the driver's folder in sysfs, and in a device's. */
	const struct attribute_group **driver_groups;
	const struct attribute_group **device_groups;
};

struct sha3pl_ring {
	struct sha3pl_desc *descs;
	struct sha3pl_completion *completions;
	dma_addr_t dma;
	/* How many descriptors were given to the device, and how many have ended. Both wrap. */
	u32 tail;
	u32 head;
	/* Runs in the ring, and runs waiting for room in it; oldest first. */
	struct list_head active;
	struct list_head waiting;
	/* How many runs on those lists have their @polled set, and their @watched. */
	unsigned int polled_count;
	unsigned int watched_count;
	/* What the watchdog saw at its last look, to tell whether the ring has moved. */
	bool was_active;
	u32 last_head;
	u32 last_hw_head;
};

/* A lock in pool.c guards this. */
struct sha3pl_pool {
	struct list_head idle;
	/* Runs that a stalled device may still write to. They wait here for a reset that works. */
	struct list_head quarantine;
	unsigned int idle_count;
	unsigned int taken_count;
	bool closed;
};

struct sha3pl_dev {
	struct device *device;
	const struct sha3pl_hooks *hooks;
	void __iomem *regs;
	struct clk *clk;
	int irq;
	/* The OPCODES register: which descriptors this bitstream takes. */
	u32 hw_opcodes;
	/* The hardware's part of the answer to SHA3PL_IOC_INFO. */
	struct sha3pl_info info;
	struct sha3pl_pool pool;
	/* Runs that have not ended, and whose callers could neither sleep nor spin any longer. */
	atomic_t abandoned;

	/* Held to start or stop the device. It guards the next three fields. */
	struct mutex power_lock;
	bool clock_on;
	bool irq_on;
	unsigned int retry_ms;
	struct delayed_work recovery;

	/* Guards the registers, and the fields from here to the tasklet. */
	spinlock_t lock;
	/* While false, the clock may be off, so only a reset may touch the registers. */
	bool running;
	/* The rings take new runs: at first, only those that test the device. */
	bool accepting;
	/* It has passed its tests, so the rings take anyone's runs. */
	bool trusted;
	/* The device has halted itself, after a bus error on a descriptor or a completion. */
	bool faulted;
	/* The last reset did not drain the bus, so the device may still write to our memory. */
	bool bus_in_doubt;
	/* The watchdog found an event that raised no interrupt, when this many had come. */
	bool missed_interrupt;
	s64 interrupts_then;
	bool watchdog_armed;
	/* The request for quick wake-ups is in force, and was needed since its last review. */
	bool latency_held;
	bool latency_wanted;
	struct pm_qos_request latency;
	struct sha3pl_ring rings[SHA3PL_RINGS];
	/* On all the rings' lists together. */
	unsigned int run_count;
	u32 last_tag;
	u32 irq_enable;
	/* Runs that have ended, and whose callbacks the tasklet has yet to call. */
	struct list_head callbacks;

	struct tasklet_struct tasklet;
	struct delayed_work watchdog;
	struct delayed_work latency_review;
};

#endif
