/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Reads a run's last completion, which lies in uncached memory. */
#ifndef SHA3PL_CORE_LANDING_H
#define SHA3PL_CORE_LANDING_H

#include <asm/barrier.h>

#include "core/run.h"

/*
 * Returns whether the device has finished the run. If so, @result is that field
 * of the completion, and the run's output is in memory.
 */
static __always_inline bool sha3pl_has_landed(const struct sha3pl_run *run, u32 *result)
{
	const struct sha3pl_completion *completion = READ_ONCE(run->completion);
	u64 both;

	if (!completion)
		return false;
	/* Each load goes to DRAM, so a CPU that can read both fields at once does. */
	both = IS_ENABLED(CONFIG_64BIT) ? le64_to_cpu(READ_ONCE(*(const __le64 *)completion)) :
					  le32_to_cpu(READ_ONCE(completion->tag));
	if ((u32)both != le32_to_cpu(run->last_job->tag))
		return false;
	/* Keeps the reads of the result and of the output after the read of the tag. */
	dma_rmb();
	*result = IS_ENABLED(CONFIG_64BIT) ? both >> 32 :
					     le32_to_cpu(READ_ONCE(completion->result));
	return true;
}

#endif
