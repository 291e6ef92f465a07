/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Writes a batch whose buffers are in an area into that area's run. */
#ifndef SHA3PL_BATCH_AREA_JOBS_H
#define SHA3PL_BATCH_AREA_JOBS_H

#include <linux/types.h>

#define SHA3PL_AREA_JOBS	8

struct sha3pl_job;
struct sha3pl_run;

int sha3pl_area_submit_jobs(struct sha3pl_run *run, const struct sha3pl_job *jobs, u32 count);

#endif
