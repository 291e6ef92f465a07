/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Turns a job from userspace into descriptors that stay inside its area. */
#ifndef SHA3PL_AREA_JOB_H
#define SHA3PL_AREA_JOB_H

#include "batch/work.h"
#include "sponge/chain.h"

/* Adds a job and its repeats. Returns about how many permutations they take. */
static inline int sha3pl_area_add_job(struct sha3pl_run *run, const struct sha3pl_job *job)
{
	u32 in_len = job->in_len, out_len = job->out_len, count = job->repeat + 1;
	u32 stride = ALIGN(out_len, SHA3PL_DESC_ALIGN), in_end, out_end;
	struct sha3pl_desc *desc = run->descs + run->desc_count, *end = desc + count;
	dma_addr_t in = run->in.dma + job->in, out = run->out.dma + job->out;
	u8 rate = job->rate, pad = job->pad;
	int err = sha3pl_check_area_job(job);

	if (err)
		return err;
	in_end = job->in + count * in_len;
	out_end = job->out + count * stride;
	if (run->desc_count + count > SHA3PL_RUN_DESCS || in_end > SHA3PL_RUN_BUFFER ||
	    out_end > SHA3PL_RUN_BUFFER)
		return -EMSGSIZE;

	for (; desc < end; desc++, in += in_len, out += stride) {
		sha3pl_desc_init(desc, SHA3PL_DESC_SPONGE, rate, pad,
				 SHA3PL_DESC_FINISH | SHA3PL_DESC_LINK);
		sha3pl_desc_set_buffers(desc, in, in_len, out, out_len);
	}
	run->in.used = max(run->in.used, in_end);
	run->out.used = max(run->out.used, out_end);
	run->bytes += count * (in_len + out_len);
	run->desc_count += count;
	return count * ((in_len + out_len) / rate + 1);
}

#endif
