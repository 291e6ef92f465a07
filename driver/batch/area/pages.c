// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/gfp.h>
#include <linux/string.h>

#include "batch/area/pages.h"
#include "core/pool.h"

static void *sha3pl_run_page(const struct sha3pl_run *run, pgoff_t index)
{
	unsigned long at = index * PAGE_SIZE;

	return (at < SHA3PL_RUN_BUFFER ? run->in.cpu : run->out.cpu) + at % SHA3PL_RUN_BUFFER;
}

/* @pages must be all zero. */
void sha3pl_pages_init(struct sha3pl_pages *pages, struct sha3pl_run *run)
{
	address_space_init_once(&pages->mapping);
	run->mapped = true;
	pages->run = run;
}

/* Anonymous files share one address space, and unmapping from that would hit other files too. */
void sha3pl_pages_attach(struct sha3pl_pages *pages, struct file *file)
{
	pages->mapping.host = file->f_mapping->host;
	pages->mapping.a_ops = file->f_mapping->a_ops;
	file->f_mapping = &pages->mapping;
}

/* Returns the page that belongs at @index, without a reference; or NULL if out of memory. */
struct page *sha3pl_pages_get(struct sha3pl_pages *pages, pgoff_t index)
{
	if (pages->run)
		return virt_to_page(sha3pl_run_page(pages->run, index));
	if (!pages->own[index])
		pages->own[index] = alloc_page(GFP_KERNEL_ACCOUNT | __GFP_ZERO);
	return pages->own[index];
}

/* The process's next access faults, and waits for the area's lock. So the bytes stand still. */
static void sha3pl_pages_unmap(struct sha3pl_pages *pages)
{
	unmap_mapping_range(&pages->mapping, 0, SHA3PL_AREA_BYTES, 1);
}

static void sha3pl_pages_free_own(struct sha3pl_pages *pages)
{
	int i;

	for (i = 0; i < SHA3PL_AREA_PAGES; i++) {
		if (!pages->own[i])
			continue;
		memzero_explicit(page_address(pages->own[i]), PAGE_SIZE);
		put_page(pages->own[i]);
		pages->own[i] = NULL;
	}
}

static void sha3pl_pages_free_run(struct sha3pl_pages *pages)
{
	/* The process may have written anywhere, so all of it is wiped. */
	pages->run->in.used = SHA3PL_RUN_BUFFER;
	pages->run->out.used = SHA3PL_RUN_BUFFER;
	sha3pl_pool_put(pages->run);
	pages->run = NULL;
}

/* Moves the area's bytes into a run that has just been taken, whose buffers are all zeros. */
void sha3pl_pages_enter_run(struct sha3pl_pages *pages, struct sha3pl_run *run)
{
	int i;

	sha3pl_pages_unmap(pages);
	for (i = 0; i < SHA3PL_AREA_PAGES; i++)
		if (pages->own[i])
			copy_page(sha3pl_run_page(run, i), page_address(pages->own[i]));
	sha3pl_pages_free_own(pages);
	run->mapped = true;
	pages->run = run;
}

/*
 * Moves the area's bytes out of its run, which must not be in a ring, and returns
 * the run to the pool. Returns false, and keeps the run, if memory is short or a
 * page is in use for some I/O. With __GFP_NOFAIL in @gfp, it always succeeds.
 */
bool sha3pl_pages_leave_run(struct sha3pl_pages *pages, gfp_t gfp)
{
	int i;

	sha3pl_pages_unmap(pages);
	for (i = 0; i < SHA3PL_AREA_PAGES; i++) {
		void *bytes = sha3pl_run_page(pages->run, i);

		if (page_count(virt_to_page(bytes)) > 1 && !(gfp & __GFP_NOFAIL))
			goto undo;
		if (!memchr_inv(bytes, 0, PAGE_SIZE))
			continue;
		pages->own[i] = alloc_page(gfp);
		if (!pages->own[i])
			goto undo;
		copy_page(page_address(pages->own[i]), bytes);
	}
	sha3pl_pages_free_run(pages);
	return true;
undo:
	sha3pl_pages_free_own(pages);
	return false;
}

/*
 * Makes DRAM hold what the process sees, in a run that is not in a ring. Returns
 * whether that is all zeros, so that nothing is left for the process to wipe.
 */
bool sha3pl_pages_write_back(struct sha3pl_pages *pages)
{
	struct sha3pl_run *run = pages->run;
	/* Looked at first, so that a wipe in the middle of this call is not missed. */
	bool blank = !memchr_inv(run->in.cpu, 0, SHA3PL_RUN_BUFFER) &&
		     !memchr_inv(run->out.cpu, 0, SHA3PL_RUN_BUFFER);

	dma_sync_single_for_device(run->device, run->in.dma, SHA3PL_RUN_BUFFER, DMA_TO_DEVICE);
	dma_sync_single_for_device(run->device, run->out.dma, SHA3PL_RUN_BUFFER, DMA_BIDIRECTIONAL);
	return blank;
}

/* Wipes and frees everything, once nothing maps it. */
void sha3pl_pages_free(struct sha3pl_pages *pages)
{
	if (pages->run)
		sha3pl_pages_free_run(pages);
	sha3pl_pages_free_own(pages);
}
