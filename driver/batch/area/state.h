/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* What the files of this folder share about an area. */
#ifndef SHA3PL_BATCH_AREA_STATE_H
#define SHA3PL_BATCH_AREA_STATE_H

#include <linux/kref.h>
#include <linux/mutex.h>

#include "batch/area/pages.h"

struct sha3pl_area {
	/* Held by the mapping, by a batch, and by whoever is taking the run back. */
	struct kref refs;
	struct mm_struct *mm;
	struct sha3pl_account *account;
	/* The value of sha3pl_era when it was made. */
	u32 era;
	bool was_mapped;

	/* sha3pl_areas_lock guards these. */
	u32 id;
	struct hlist_node in_table;
	struct list_head in_holders;
	/* It has a batch, running or not yet collected. Cleared under @lock instead. */
	bool claimed;

	/* A lock in sweep.c guards this. */
	struct list_head in_unswept;

	/* Guards the rest. It is never held while the process's memory is accessed. */
	struct mutex lock;
	struct sha3pl_pages pages;
	/* The run was submitted, and has not been waited for. */
	bool in_flight;
	/* The last batch's count of jobs, or its error. */
	int result;
	/* A stalled device may still write to the run that it had. */
	bool lost;
	bool unmapped;
};

/* Waits for the batch, if one is in flight. */
void sha3pl_area_settle(struct sha3pl_area *area);
void sha3pl_area_put(struct sha3pl_area *area);

#endif
