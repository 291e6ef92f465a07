/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * An area is a run's two buffers, mapped into one address space so that a batch
 * needs no copying. The process may write to them at any time, but that can spoil
 * only its own results: the descriptors stay out of its reach.
 */
#ifndef SHA3PL_BATCH_AREA_AREA_H
#define SHA3PL_BATCH_AREA_AREA_H

#include <linux/types.h>

struct sha3pl_account;
struct sha3pl_area;
struct sha3pl_batch;

int sha3pl_area_map(struct sha3pl_account *account, void __user *arg, u32 size);
int sha3pl_area_run(const struct sha3pl_batch *batch);
int sha3pl_area_start(const struct sha3pl_batch *batch, struct sha3pl_area **started);
int sha3pl_area_finish(struct sha3pl_area *area);
bool sha3pl_area_is_unmapped(const struct sha3pl_area *area);

unsigned int sha3pl_areas_with_runs(void);
bool sha3pl_areas_take_back(gfp_t gfp);
void sha3pl_areas_revoke(void);

#endif
