// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * A batch's input and output are in DRAM, and the process that wipes them from
 * its area wipes only its cache. The driver is not told of that. So after a batch
 * it cleans the area's lines from time to time, until it finds the area blank.
 */
#include <linux/sched.h>
#include <linux/workqueue.h>

#include "batch/area/state.h"
#include "batch/area/sweep.h"
#include "compat.h"
#include "core/wait.h"

#define SHA3PL_SWEEP_PERIOD	(HZ / 4)

static void sha3pl_sweep_all(struct work_struct *unused);
static DECLARE_DELAYED_WORK(sha3pl_sweep, sha3pl_sweep_all);

/* Guards every area's @in_unswept. The list holds no references. */
static DEFINE_SPINLOCK(sha3pl_unswept_lock);
static LIST_HEAD(sha3pl_unswept);

void sha3pl_sweep_later(struct sha3pl_area *area)
{
	spin_lock(&sha3pl_unswept_lock);
	list_move_tail(&area->in_unswept, &sha3pl_unswept);
	spin_unlock(&sha3pl_unswept_lock);
	queue_delayed_work(system_dfl_wq, &sha3pl_sweep, SHA3PL_SWEEP_PERIOD);
}

void sha3pl_sweep_forget(struct sha3pl_area *area)
{
	spin_lock(&sha3pl_unswept_lock);
	list_del_init(&area->in_unswept);
	spin_unlock(&sha3pl_unswept_lock);
}

static void sha3pl_sweep_one(struct sha3pl_area *area)
{
	mutex_lock(&area->lock);
	if (area->in_flight && sha3pl_has_ended(area->pages.run))
		sha3pl_area_settle(area);
	/* A run that has left its area was wiped, and one that is lost is about to leave. */
	if (area->pages.run && !area->lost &&
	    (area->in_flight || !sha3pl_pages_write_back(&area->pages)))
		sha3pl_sweep_later(area);
	mutex_unlock(&area->lock);
}

static void sha3pl_sweep_all(struct work_struct *unused)
{
	struct sha3pl_area *area;
	LIST_HEAD(due);

	spin_lock(&sha3pl_unswept_lock);
	list_splice_init(&sha3pl_unswept, &due);
	while (!list_empty(&due)) {
		area = list_first_entry(&due, struct sha3pl_area, in_unswept);
		list_del_init(&area->in_unswept);
		kref_get(&area->refs);
		spin_unlock(&sha3pl_unswept_lock);
		sha3pl_sweep_one(area);
		sha3pl_area_put(area);
		cond_resched();
		spin_lock(&sha3pl_unswept_lock);
	}
	spin_unlock(&sha3pl_unswept_lock);
}

void sha3pl_sweep_exit(void)
{
	cancel_delayed_work_sync(&sha3pl_sweep);
}
