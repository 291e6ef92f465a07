// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include "batch/area/jobs.h"
#include "batch/kind.h"
#include "core/device.h"
#include "core/ring.h"

/* Checks the jobs, and submits the run. Returns 0 or an error. */
int sha3pl_area_submit_jobs(struct sha3pl_run *run, const struct sha3pl_job *jobs, u32 count)
{
	u32 permutations = 0;

	sha3pl_run_clear(run);
	for (; count; count--, jobs++) {
		const struct sha3pl_kind *kind = sha3pl_kind_of(jobs);
		int added = kind && kind->build_in_area ? kind->build_in_area(run, jobs) : -EINVAL;

		if (added < 0)
			return added;
		if (!(READ_ONCE(run->dev->info.opcodes) & BIT(jobs->opcode)))
			return -EOPNOTSUPP;
		permutations += added;
	}
	/*
	 * The process has written to the output buffer, if only to wipe it. A dirty
	 * cache line could be written back on top of the device's output.
	 */
	dma_sync_single_for_device(run->device, run->out.dma, run->out.used, DMA_BIDIRECTIONAL);
	return sha3pl_ring_submit(run, sha3pl_ring_for(permutations), true);
}
