/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * A run is what a front end hands to the engine: consecutive linked jobs, the
 * buffers they use, one doorbell and one result. Runs come from a pool, and
 * holding one keeps the device's structures alive.
 */
#ifndef SHA3PL_RUN_H
#define SHA3PL_RUN_H

#include <linux/completion.h>
#include <linux/dma-mapping.h>
#include <linux/list.h>
#include <linux/sizes.h>
#include <linux/types.h>

#include "generated/sha3pl_desc.h"

#define SHA3PL_RUN_DESCS	128
#define SHA3PL_RUN_BUFFER	SZ_16K
/* A job has at most an output and a state to hand back. */
#define SHA3PL_RUN_RESULTS	(2 * SHA3PL_RUN_DESCS)
/* Keeps a mapping well inside what swiotlb can bounce. */
#define SHA3PL_MAX_MAPPING	SZ_64K

/*
 * How many runs may be out, for whoever asks for one more. A user with much
 * work cannot starve the crypto API, nor can either starve a user with little.
 */
enum sha3pl_pool_limit {
	SHA3PL_POOL_FOR_GREEDY = 768,
	SHA3PL_POOL_FOR_CRYPTO = 896,
	/* 48 MiB. */
	SHA3PL_POOL_FOR_ALL = 1024,
};

struct page;
struct sha3pl_dev;

/* Zero while in the pool. */
struct sha3pl_buffer {
	u8 *cpu;
	dma_addr_t dma;
	u32 used;
};

struct sha3pl_mapping {
	dma_addr_t addr;
	u32 len;
};

/* Bytes of the run's output buffer that the batch call owes its caller. */
struct sha3pl_result {
	void __user *to;
	u16 offset;
	u16 len;
	/* The device saves a state's bytes alone; these complete it. */
	bool is_state;
	bool squeezing;
	u8 position;
};

struct sha3pl_run {
	struct sha3pl_dev *dev;
	struct device *device;
	struct sha3pl_buffer in;
	/* The only memory that jobs write. */
	struct sha3pl_buffer out;
	/* Into a caller, who may keep the pages: they never go back to the pool. */
	bool mapped;

	/* The pool's lock or the engine's guards these, whichever has the run. */
	struct list_head queue;
	struct completion ended;

	/* From here to the arrays, zero in a run that has just been taken. */
	/* Where the last job's completion will land, once it is in a ring. */
	struct sha3pl_completion *completion;
	/* Called in a softirq when the run ends. Without one, wait for the run. */
	void (*callback)(struct sha3pl_run *run);
	void *owner;
	struct sha3pl_desc *last_job;
	struct list_head in_batch;
	int status;
	u32 bytes;
	u16 job_count;
	u16 desc_count;
	u16 mapping_count;
	/* Pinned pages fill the array from its start, and files' pages from its end. */
	u16 pinned_count;
	u16 file_page_count;
	u16 result_count;
	u8 ring;
	/* Raises no interrupt of its own. */
	bool polled;
	/* Polled, but its owner has gone to sleep. */
	bool watched;
	/* Left with a device that never drained, which may yet write to it. */
	bool lost;
	/* One of the known answers, which the device takes before it is trusted. */
	bool is_check;

	struct sha3pl_desc descs[SHA3PL_RUN_DESCS];
	struct sha3pl_mapping mappings[SHA3PL_RUN_DESCS];
	struct page *pages[SHA3PL_RUN_DESCS];
	struct sha3pl_result results[SHA3PL_RUN_RESULTS];
};

void sha3pl_pool_init(struct sha3pl_dev *dev);
int sha3pl_pool_fill(struct sha3pl_dev *dev);
void sha3pl_pool_offer(struct sha3pl_dev *dev);
bool sha3pl_pool_in_use(struct sha3pl_dev *dev);
void sha3pl_pool_end_quarantine(struct sha3pl_dev *dev);
void sha3pl_pool_close(struct sha3pl_dev *dev);

struct sha3pl_run *sha3pl_run_get(struct sha3pl_dev *dev, gfp_t gfp, enum sha3pl_pool_limit limit);
void sha3pl_run_put(struct sha3pl_run *run);
void sha3pl_run_clear(struct sha3pl_run *run);
void sha3pl_run_unmap(struct sha3pl_run *run);

/* Lets the device read a caller's memory. Each mapping goes with a descriptor of its own. */
static inline int sha3pl_run_map(struct sha3pl_run *run, struct page *page, size_t offset, u32 len,
				 dma_addr_t *addr)
{
	*addr = dma_map_page(run->device, page, offset, len, DMA_TO_DEVICE);
	if (dma_mapping_error(run->device, *addr))
		return -ENOMEM;
	run->mappings[run->mapping_count++] = (struct sha3pl_mapping){ *addr, len };
	return 0;
}

static inline void sha3pl_run_release_input(struct sha3pl_run *run)
{
	if (run->mapping_count || run->pinned_count)
		sha3pl_run_unmap(run);
}

/* The output buffer has been the device's since it was wiped. */
static inline void sha3pl_run_sync_for_device(struct sha3pl_run *run)
{
	if (run->in.used)
		dma_sync_single_for_device(run->device, run->in.dma, run->in.used, DMA_TO_DEVICE);
}

static inline void sha3pl_run_sync_for_cpu(struct sha3pl_run *run)
{
	if (run->out.used)
		dma_sync_single_for_cpu(run->device, run->out.dma, run->out.used,
					DMA_BIDIRECTIONAL);
}

#endif
