/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
#ifndef SHA3PL_BATCH_AREA_SWEEP_H
#define SHA3PL_BATCH_AREA_SWEEP_H

struct sha3pl_area;

/* The caller of either holds the area's lock. */
void sha3pl_sweep_later(struct sha3pl_area *area);
void sha3pl_sweep_forget(struct sha3pl_area *area);

void sha3pl_sweep_exit(void);

#endif
