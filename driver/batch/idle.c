// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/mm.h>
#include <linux/workqueue.h>

#include "batch/account.h"
#include "batch/area/area.h"
#include "batch/idle.h"
#include "batch/ticket.h"
#include "compat.h"
#include "core/pool.h"

static void sha3pl_relieve_pool(struct work_struct *unused);
static DECLARE_DELAYED_WORK(sha3pl_relief, sha3pl_relieve_pool);

static bool sha3pl_take_back_one(void)
{
	const gfp_t gfp = GFP_KERNEL | __GFP_NORETRY | __GFP_NOWARN;

	if (sha3pl_tickets_take_back(gfp) || sha3pl_areas_take_back(gfp))
		return true;
	/* All are at work, so light users may now take the runs that the crypto API relies on. */
	schedule_delayed_work(&sha3pl_relief, HZ / 10);
	return false;
}

/* The crypto API's callers may be unable to sleep, so runs are taken back for them here. */
static void sha3pl_relieve_pool(struct work_struct *unused)
{
	while (sha3pl_pool_is_crowded() && sha3pl_take_back_one())
		cond_resched();
}

static unsigned long sha3pl_count_spare(struct shrinker *shrinker, struct shrink_control *control)
{
	return sha3pl_pool_surplus() + sha3pl_areas_with_runs();
}

static unsigned long sha3pl_free_spare(struct shrinker *shrinker, struct shrink_control *control)
{
	unsigned long freed = 0;

	while (freed < control->nr_to_scan &&
	       (sha3pl_pool_trim() || sha3pl_areas_take_back(GFP_NOWAIT | __GFP_NOWARN)))
		freed++;
	return freed ?: SHRINK_STOP;
}

static struct shrinker sha3pl_shrinker_model = {
	.count_objects = sha3pl_count_spare,
	.scan_objects = sha3pl_free_spare,
	.seeks = DEFAULT_SEEKS,
	/* The default of 128 suits objects far smaller than a run. */
	.batch = 4,
};

static struct shrinker *sha3pl_shrinker;

int sha3pl_idle_register(void)
{
	sha3pl_take_back = sha3pl_take_back_one;
	sha3pl_shrinker = sha3pl_add_shrinker(&sha3pl_shrinker_model);
	return sha3pl_shrinker ? 0 : -ENOMEM;
}

void sha3pl_idle_unregister(void)
{
	shrinker_free(sha3pl_shrinker);
	cancel_delayed_work_sync(&sha3pl_relief);
}
