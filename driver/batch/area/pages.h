/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * The memory behind an area's mapping. While the area has a run, that is the
 * run's two buffers. When the run is taken back, each page that is not all zeros
 * is copied to a page of the area's own, and the rest take no memory until they
 * are touched. The process sees the same bytes throughout.
 *
 * The area's lock must be held for each call.
 */
#ifndef SHA3PL_BATCH_AREA_PAGES_H
#define SHA3PL_BATCH_AREA_PAGES_H

#include <linux/fs.h>
#include <linux/mm.h>

#include "core/run.h"

#define SHA3PL_AREA_BYTES	(2 * SHA3PL_RUN_BUFFER)
#define SHA3PL_AREA_PAGES	DIV_ROUND_UP(SHA3PL_AREA_BYTES, PAGE_SIZE)

struct sha3pl_pages {
	/* Through this the kernel finds, and can remove, the process's page table entries. */
	struct address_space mapping;
	struct sha3pl_run *run;
	/* Used only while there is no run. NULL stands for a page of zeros. */
	struct page *own[SHA3PL_AREA_PAGES];
};

void sha3pl_pages_init(struct sha3pl_pages *pages, struct sha3pl_run *run);
void sha3pl_pages_attach(struct sha3pl_pages *pages, struct file *file);
struct page *sha3pl_pages_get(struct sha3pl_pages *pages, pgoff_t index);
void sha3pl_pages_enter_run(struct sha3pl_pages *pages, struct sha3pl_run *run);
bool sha3pl_pages_leave_run(struct sha3pl_pages *pages, gfp_t gfp);
bool sha3pl_pages_write_back(struct sha3pl_pages *pages);
void sha3pl_pages_free(struct sha3pl_pages *pages);

#endif
