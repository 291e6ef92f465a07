// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/sched/signal.h>
#include <linux/uaccess.h>

#include "batch/builder.h"
#include "batch/work.h"
#include "core/ring.h"

/* With this many runs submitted, the builder waits for the oldest. That bounds a batch's memory. */
#define SHA3PL_RUNS_IN_FLIGHT	4
/* The first run pins few pages, so that the device starts early. Each next one may pin double. */
#define SHA3PL_FIRST_RUN_PAGES	16

int sha3pl_flush_copy(struct sha3pl_builder *b)
{
	u32 len = b->copy_len;

	b->copy_len = 0;
	return len && copy_from_user(b->copy_to, b->copy_from, len) ? -EFAULT : 0;
}

static int sha3pl_new_run(struct sha3pl_builder *b)
{
	b->run = sha3pl_work_add_run(b->work);
	return PTR_ERR_OR_ZERO(b->run);
}

/* Takes the first run. After an error of this or any later call, the builder must not be used. */
int sha3pl_builder_begin(struct sha3pl_builder *b, struct sha3pl_work *work,
			 enum sha3pl_ring_id ring)
{
	b->work = work;
	b->ring = ring;
	b->page_limit = SHA3PL_FIRST_RUN_PAGES;
	b->copy_from = NULL;
	b->copy_to = NULL;
	b->copy_len = 0;
	return sha3pl_new_run(b);
}

/* Submits the run being written. */
int sha3pl_builder_submit(struct sha3pl_builder *b)
{
	int err = sha3pl_flush_copy(b) ?: sha3pl_ring_submit(b->run, b->ring, true);

	if (!err && !b->work->in_flight++)
		b->work->awaited = b->run;
	return err;
}

/* Submits the run being written, and takes an empty one. */
int sha3pl_builder_next_run(struct sha3pl_builder *b)
{
	int err = sha3pl_builder_submit(b);

	if (err)
		return err;
	if (b->work->in_flight == SHA3PL_RUNS_IN_FLIGHT)
		sha3pl_work_wait_one(b->work);
	if (b->work->err)
		return b->work->err;
	if (fatal_signal_pending(current))
		return -EINTR;
	cond_resched();
	b->page_limit = min_t(u32, 2 * b->page_limit, SHA3PL_RUN_DESCS);
	return sha3pl_new_run(b);
}
