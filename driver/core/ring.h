/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The two rings: puts runs into them, and ends each run when its completion arrives. */
#ifndef SHA3PL_CORE_RING_H
#define SHA3PL_CORE_RING_H

#include "core/run.h"

/* Work that takes no longer than this many permutations goes to the short ring. */
#define SHA3PL_SHORT_PERMUTATIONS	128

static inline enum sha3pl_ring_id sha3pl_ring_for(u32 permutations)
{
	return permutations <= SHA3PL_SHORT_PERMUTATIONS ? SHA3PL_RING_SHORT : SHA3PL_RING_BULK;
}

int sha3pl_ring_submit(struct sha3pl_run *run, enum sha3pl_ring_id id, bool may_poll);

void sha3pl_rings_init(struct sha3pl_dev *dev);
int sha3pl_rings_allocate(struct sha3pl_dev *dev);
void sha3pl_rings_free(struct sha3pl_dev *dev);

/* The caller of each of these holds dev->lock. */
void sha3pl_ring_retire(struct sha3pl_run *run, u32 result);
void sha3pl_ring_reap(struct sha3pl_dev *dev, enum sha3pl_ring_id id);
void sha3pl_rings_reap(struct sha3pl_dev *dev);
void sha3pl_rings_update_interrupts(struct sha3pl_dev *dev);
void sha3pl_rings_arm_watchdog(struct sha3pl_dev *dev);
void sha3pl_rings_program(struct sha3pl_dev *dev);
void sha3pl_rings_fail(struct sha3pl_dev *dev, bool drained);
bool sha3pl_rings_have_work(struct sha3pl_dev *dev);

#endif
