// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Lets the device read a file's own pages. Mapping a file, only for the driver
 * to pin it, would cost the CPU as long as the hashing takes.
 */
#include <linux/file.h>
#include <linux/fs.h>
#include <linux/pagemap.h>
#include <linux/sched/signal.h>
#include <linux/shmem_fs.h>
#include <linux/splice.h>

#include "batch/builder.h"
#include "batch/input/input.h"
#include "batch/input/watch.h"
#include "batch/work.h"
#include "compat.h"

/* After asking the file system for this much, we look in the page cache again. */
#define SHA3PL_SPLICE_BYTES	SZ_256K

/* Takes some of @len bytes, which lie in one folio, and returns how many. */
static __always_inline int sha3pl_add_page(struct sha3pl_builder *b, struct page *page, u32 offset,
					   u32 len)
{
	dma_addr_t addr;
	int err;

	if (!sha3pl_slice_in_room(b->slice) || !sha3pl_page_room(b)) {
		err = sha3pl_split(b);
		if (err)
			return err;
	}
	len = min3(len, b->slice->budget, (u32)SHA3PL_MAX_MAPPING);
	err = sha3pl_run_map(b->run, page, offset, len, &addr);
	if (err)
		return err;
	get_page(page);
	b->run->pages[SHA3PL_RUN_DESCS - ++b->run->file_page_count] = page;
	sha3pl_slice_add_input(b->slice, addr, len);
	return len;
}

#if !SHA3PL_LINUX_BEFORE(6, 1)
/* Whether a read would only copy from the page cache, so that we may take the pages ourselves. */
static bool sha3pl_cache_is_the_file(struct file *file)
{
	return !(file->f_flags & O_DIRECT) && !IS_DAX(file_inode(file)) &&
	       (shmem_mapping(file->f_mapping) || sha3pl_reads_are_generic(file)) &&
	       !mapping_writably_mapped(file->f_mapping);
}

/* A folio with the readahead mark is left to the file system, so that it does read ahead. */
static bool sha3pl_folio_is_ready(struct folio *folio, loff_t pos)
{
	return folio_pos(folio) <= pos && folio_test_uptodate(folio) &&
	       !folio_test_readahead(folio) && !folio_test_hwpoison(folio) &&
	       !(folio_test_large(folio) && folio_test_has_hwpoisoned(folio));
}

/* Takes the cached pages from @start on, at a third of a splice's cost. Returns their bytes. */
static int sha3pl_add_cached(struct sha3pl_builder *b, struct file *file, loff_t start, u32 len)
{
	pgoff_t index = start >> PAGE_SHIFT;
	struct folio_batch folios;
	loff_t pos = start, end;
	int taken = 0, i;

	if (!sha3pl_cache_is_the_file(file) || start >= i_size_read(file->f_mapping->host))
		return 0;
	folio_batch_init(&folios);
	filemap_get_folios_contig(file->f_mapping, &index, (start + len - 1) >> PAGE_SHIFT,
				  &folios);
	end = min(start + len, i_size_read(file->f_mapping->host));

	for (i = 0; i < folio_batch_count(&folios) && pos < end && taken >= 0; i++) {
		struct folio *folio = folios.folios[i];
		loff_t folio_end = min_t(loff_t, folio_pos(folio) + folio_size(folio), end);

		if (!sha3pl_folio_is_ready(folio, pos))
			break;
		for (; pos < folio_end && taken >= 0; pos += taken) {
			u32 offset = pos - folio_pos(folio);

			taken = sha3pl_add_page(b, folio_page(folio, offset >> PAGE_SHIFT),
						offset_in_page(offset), folio_end - pos);
		}
	}
	folio_batch_release(&folios);
	return taken < 0 ? taken : pos - start;
}
#else
static int sha3pl_add_cached(struct sha3pl_builder *b, struct file *file, loff_t start, u32 len)
{
	return 0;
}
#endif

struct sha3pl_splice {
	struct sha3pl_builder *b;
	/* Kept here, as a splice that has moved some bytes returns their count, not the error. */
	int err;
};

static int sha3pl_add_pipe_buffer(struct pipe_inode_info *pipe, struct pipe_buffer *buf,
				  struct splice_desc *sd)
{
	struct sha3pl_splice *splice = sd->u.data;
	int taken = sha3pl_add_page(splice->b, buf->page, buf->offset, sd->len);

	splice->err = min(taken, 0);
	return taken;
}

static int sha3pl_add_pipe(struct pipe_inode_info *pipe, struct splice_desc *sd)
{
	return __splice_from_pipe(pipe, sd, sha3pl_add_pipe_buffer);
}

/* Asks the file system for some pages, as sendfile() does. */
static int sha3pl_add_spliced(struct sha3pl_builder *b, struct file *file, loff_t start, u32 len)
{
	struct sha3pl_splice splice = { .b = b };
	struct splice_desc sd = {
		.total_len = min_t(u32, len, SHA3PL_SPLICE_BYTES),
		.pos = start,
		.u.data = &splice,
	};
	ssize_t moved = splice_direct_to_actor(file, &sd, sha3pl_add_pipe);

	if (splice.err || moved > 0)
		return splice.err ?: moved;
	if (signal_pending(current))
		return -EINTR;
	return moved ?: -ENODATA;
}

static int sha3pl_add_range(struct sha3pl_builder *b, struct file *file, loff_t pos, u32 len)
{
	umode_t mode = file_inode(file)->i_mode;
	int taken;

	if (!(file->f_mode & FMODE_READ))
		return -EBADF;
	if ((!S_ISREG(mode) && !S_ISBLK(mode)) || pos < 0 || pos > LLONG_MAX - len)
		return -EINVAL;
	taken = rw_verify_area(READ, file, &pos, len);
	if (len && taken >= 0)
		taken = sha3pl_watch_begin(&b->work->watches, file, pos + len);
	for (; len && taken >= 0; pos += taken, len -= taken)
		taken = sha3pl_add_cached(b, file, pos, len) ?:
			sha3pl_add_spliced(b, file, pos, len);
	file_accessed(file);
	return min(taken, 0);
}

int sha3pl_add_file(struct sha3pl_builder *b, int fd, u64 offset, u32 len)
{
	struct file *file = fget(fd);
	int err;

	if (!file)
		return -EBADF;
	err = sha3pl_add_range(b, file, offset, len);
	fput(file);
	return err;
}
