/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The device, and what the module's files offer one another. */
#ifndef SHA3PL_H
#define SHA3PL_H

#include <linux/atomic.h>
#include <linux/interrupt.h>
#include <linux/mutex.h>
#include <linux/spinlock.h>
#include <linux/workqueue.h>

#include "core/run.h"
#include "sponge/software.h"

enum sha3pl_ring_id {
	SHA3PL_RING_SHORT,
	SHA3PL_RING_BULK,
	SHA3PL_RINGS
};

struct sha3pl_ring {
	struct sha3pl_desc *descs;
	struct sha3pl_completion *completions;
	dma_addr_t dma;
	/* Free-running counts of descriptors published, and reaped. */
	u32 tail;
	u32 head;
	/* Runs in the ring, and runs waiting for room in it; oldest first. */
	struct list_head active;
	struct list_head waiting;
	/* Of those, the runs that are polled, and that are watched. */
	unsigned int polled_count;
	unsigned int watched_count;
	/* What the watchdog saw last time. */
	bool was_active;
	u32 last_head;
	u32 last_hw_head;
};

struct sha3pl_pool {
	struct list_head idle;
	/* Lost runs, until a reset drains the bus. */
	struct list_head quarantine;
	unsigned int idle_count;
	unsigned int taken_count;
	bool closed;
};

struct sha3pl_dev {
	struct device *device;
	void __iomem *regs;
	struct clk *clk;
	int irq;
	struct sha3pl_info info;
	struct sha3pl_pool pool;
	/* Runs whose spinning owners gave up on them, and that have yet to end. */
	atomic_t abandoned;

	/* Held to start or stop the engine. It guards the next three fields. */
	struct mutex power_lock;
	bool clock_on;
	bool irq_on;
	unsigned int retry_ms;
	struct delayed_work recovery;

	/* Guards the registers, and the fields from here to the tasklet. */
	spinlock_t lock;
	/* Unless it runs, only a reset touches the registers: the clock may be off. */
	bool running;
	bool accepting;
	/* Accepting, and from anyone: it has passed its checks. */
	bool trusted;
	bool faulted;
	/* The last reset did not drain the bus, so the device may still write to our memory. */
	bool bus_in_doubt;
	/* At its last look the watchdog found an event that no interrupt had told of. */
	bool missed_interrupt;
	s64 interrupts_then;
	bool watchdog_armed;
	struct sha3pl_ring rings[SHA3PL_RINGS];
	u32 last_tag;
	u32 irq_enable;
	struct list_head callbacks;

	struct tasklet_struct tasklet;
	struct delayed_work watchdog;
};

enum sha3pl_counter {
	SHA3PL_JOBS,
	SHA3PL_BYTES,
	SHA3PL_INTERRUPTS,
	SHA3PL_FALLBACKS,
	SHA3PL_ERRORS,
	SHA3PL_RESETS,
	SHA3PL_COUNTERS
};

extern atomic64_t sha3pl_counters[SHA3PL_COUNTERS];

static inline void sha3pl_count(enum sha3pl_counter counter, u64 amount)
{
	atomic64_add(amount, &sha3pl_counters[counter]);
}

/* Work of up to this many permutations goes ahead of bulk work. */
#define SHA3PL_SHORT_PERMUTATIONS	128

static inline enum sha3pl_ring_id sha3pl_ring_for(u32 permutations)
{
	return permutations <= SHA3PL_SHORT_PERMUTATIONS ? SHA3PL_RING_SHORT : SHA3PL_RING_BULK;
}

/* sha3pl_power.c */
void sha3pl_power_init(struct sha3pl_dev *dev);
int sha3pl_power_on(struct sha3pl_dev *dev);
void sha3pl_power_off(struct sha3pl_dev *dev);

/* sha3pl_engine.c */
int sha3pl_engine_init(struct sha3pl_dev *dev);
int sha3pl_engine_identify(struct sha3pl_dev *dev);
int sha3pl_engine_allocate(struct sha3pl_dev *dev);
int sha3pl_engine_start(struct sha3pl_dev *dev);
void sha3pl_engine_trust(struct sha3pl_dev *dev);
void sha3pl_engine_stop(struct sha3pl_dev *dev);
void sha3pl_engine_exit(struct sha3pl_dev *dev);
int sha3pl_engine_submit(struct sha3pl_run *run, enum sha3pl_ring_id ring_id, bool may_poll);
int sha3pl_engine_wait(struct sha3pl_run *run);
int sha3pl_engine_spin(struct sha3pl_run *run);

/* sha3pl_kat.c */
int sha3pl_check_known_answers(struct sha3pl_dev *dev);

/* The front ends. They stay registered when the device goes, as their users may. */
int sha3pl_shash_register(void);
void sha3pl_shash_unregister(void);
int sha3pl_ahash_register(void);
void sha3pl_ahash_unregister(void);
int sha3pl_chardev_register(void);
void sha3pl_chardev_unregister(void);
int sha3pl_debugfs_register(void);
void sha3pl_debugfs_unregister(void);

#endif
