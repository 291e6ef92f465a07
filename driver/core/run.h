/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * A run is the unit that the rings carry: some consecutive jobs, an input and an
 * output buffer for them, and one status. The jobs are linked, so if one fails,
 * all that follow it fail too.
 */
#ifndef SHA3PL_CORE_RUN_H
#define SHA3PL_CORE_RUN_H

#include <linux/completion.h>
#include <linux/dma-mapping.h>
#include <linux/list.h>
#include <linux/sizes.h>
#include <linux/types.h>

#include "generated/sha3pl_desc.h"

#define SHA3PL_RUN_DESCS	128
#define SHA3PL_RUN_BUFFER	SZ_16K
/* A job has at most two results to hand back, or three if it fills over a ninth of the buffer. */
#define SHA3PL_RUN_RESULTS	(2 * SHA3PL_RUN_DESCS + 8)
/* The longest DMA mapping. swiotlb, where it is used, cannot bounce much more at once. */
#define SHA3PL_MAX_MAPPING	SZ_64K

/* The device serves the short ring first, so that short work does not wait behind long. */
enum sha3pl_ring_id {
	SHA3PL_RING_SHORT,
	SHA3PL_RING_BULK,
	SHA3PL_RINGS
};

struct page;
struct sha3pl_dev;

/* Its bytes are all zero while its run is idle in the pool. */
struct sha3pl_buffer {
	u8 *cpu;
	dma_addr_t dma;
	/* The run's jobs use only this many bytes, from the start. Only those are synced. */
	u32 used;
	/* How far earlier jobs of the same batch used it. Those bytes are not yet wiped. */
	u32 unwiped;
};

struct sha3pl_mapping {
	dma_addr_t addr;
	u32 len;
};

/* Bytes of the run's output buffer that the batch call must copy to its caller. */
struct sha3pl_result {
	void __user *to;
	u16 offset;
	u16 len;
	/* If this is not zero, that opcode's kind first finishes or judges them, given @note. */
	u8 opcode;
	u16 note;
};

struct sha3pl_run {
	struct sha3pl_dev *dev;
	struct device *device;
	struct sha3pl_buffer in;
	/* The only memory that jobs write. */
	struct sha3pl_buffer out;
	/*
	 * The buffers have been mapped into a process, as an area. That process may
	 * keep references to their pages, so the run is freed after use, and is
	 * never given to anyone else.
	 */
	bool mapped;

	/* On a list of the pool's or of a ring's, and guarded by that list's lock. */
	struct list_head queue;
	struct completion ended;

	/* sha3pl_run_clear() zeroes the fields from here to the arrays. */
	/* Where the device will write the last job's completion. NULL until it is in a ring. */
	struct sha3pl_completion *completion;
	/* Called in a softirq when the run ends. Without one, the owner must wait for the run. */
	void (*callback)(struct sha3pl_run *run);
	void *owner;
	/* The first descriptor of the last job. */
	struct sha3pl_desc *last_job;
	struct list_head in_batch;
	/* -EINPROGRESS from submission until the run ends. */
	int status;
	/* Of input and output together. */
	u32 bytes;
	/* At most about how long its jobs compute, if that is far longer than their bytes take. */
	u32 cycles;
	u16 job_count;
	u16 desc_count;
	u16 mapping_count;
	/* Pinned pages fill @pages from its start, and files' pages from its end. */
	u16 pinned_count;
	u16 file_page_count;
	u16 result_count;
	u8 ring;
	/* It raises no interrupt, as its owner will poll its completion. */
	bool polled;
	/* Its owner has given up polling and sleeps, so the ring must interrupt for it. */
	bool watched;
	/* It was failed by a reset that did not drain the bus: the device may yet write to it. */
	bool lost;
	/* The CPU has written to the output buffer, so it needs a sync before the device may. */
	bool out_is_dirty;
	/* It tests the device, so the rings take it before the device is trusted. */
	bool is_check;

	struct sha3pl_desc descs[SHA3PL_RUN_DESCS];
	struct sha3pl_mapping mappings[SHA3PL_RUN_DESCS];
	struct page *pages[SHA3PL_RUN_DESCS];
	struct sha3pl_result results[SHA3PL_RUN_RESULTS];
};

/* Only the pool makes, wipes and frees runs. */
struct sha3pl_run *sha3pl_run_alloc(struct sha3pl_dev *dev, struct device *device, gfp_t gfp);
void sha3pl_run_wipe(struct sha3pl_run *run);
void sha3pl_run_free(struct sha3pl_run *run, bool keep_output);

void sha3pl_run_clear(struct sha3pl_run *run);
void sha3pl_run_reuse(struct sha3pl_run *run);
void sha3pl_run_unmap(struct sha3pl_run *run);

static inline u32 sha3pl_buffer_room(const struct sha3pl_buffer *buffer)
{
	return SHA3PL_RUN_BUFFER - buffer->used;
}

/* What more a run must be able to hold: descriptors, and bytes of each buffer. */
struct sha3pl_room {
	u32 descs;
	u32 in;
	u32 out;
};

static inline bool sha3pl_run_has_room(const struct sha3pl_run *run, struct sha3pl_room room)
{
	return run->desc_count + room.descs <= SHA3PL_RUN_DESCS &&
	       sha3pl_buffer_room(&run->in) >= room.in && sha3pl_buffer_room(&run->out) >= room.out;
}

/* Lets the device read a caller's memory. A run has room for one mapping a descriptor. */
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

/* The output buffer needs no sync here: it had one when the CPU last wrote to it. */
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
