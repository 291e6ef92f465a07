// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/delay.h>
#include <linux/file.h>
#include <linux/fs.h>
#include <linux/iversion.h>
#include <linux/slab.h>

#include "batch/input/watch.h"
#include "compat.h"

/* What a write or a truncation changes. A write through a shared mapping may change none. */
struct sha3pl_file_marks {
	loff_t size;
	struct timespec64 ctime;
	/* Where the file system keeps it, this also tells changes within one tick of the clock. */
	u64 version;
};

struct sha3pl_watch {
	struct list_head node;
	/* Its reference keeps @inode alive. */
	struct file *file;
	struct inode *inode;
	loff_t end;
	struct sha3pl_file_marks before;
};

/* The caller holds the inode's lock, so no write or truncation is half done. */
static void sha3pl_read_marks(struct inode *inode, struct sha3pl_file_marks *marks)
{
	marks->size = i_size_read(inode);
	marks->ctime = sha3pl_ctime(inode);
	marks->version = IS_I_VERSION(inode) ? inode_query_iversion(inode) : 0;
}

/* Without a version, a write shows only if the clock has ticked since the last one. */
static void sha3pl_await_next_tick(struct inode *inode, const struct sha3pl_file_marks *marks)
{
	struct timespec64 now;

	if (IS_I_VERSION(inode))
		return;
	now = current_time(inode);
	if (timespec64_equal(&now, &marks->ctime))
		fsleep(jiffies_to_usecs(2));
}

/* Call it before looking up any page. The input ends at offset @end. */
int sha3pl_watch_begin(struct list_head *watches, struct file *file, loff_t end)
{
	/* The inode that has the data: the device's own, or the one beneath an overlay. */
	struct inode *inode = S_ISBLK(file_inode(file)->i_mode) ? file->f_mapping->host :
								  d_real_inode(file->f_path.dentry);
	struct sha3pl_watch *watch = kmalloc(sizeof(*watch), GFP_KERNEL_ACCOUNT);

	if (!watch)
		return -ENOMEM;
	if (down_read_killable(&inode->i_rwsem)) {
		kfree(watch);
		return -EINTR;
	}
	sha3pl_read_marks(inode, &watch->before);
	inode_unlock_shared(inode);
	sha3pl_await_next_tick(inode, &watch->before);
	watch->file = get_file(file);
	watch->inode = inode;
	watch->end = end;
	list_add_tail(&watch->node, watches);
	return 0;
}

static int sha3pl_watch_verdict(const struct sha3pl_watch *watch)
{
	const struct sha3pl_file_marks *before = &watch->before;
	struct sha3pl_file_marks now;

	if (i_size_read(watch->inode) < min(watch->end, before->size))
		return -ENODATA;
	/* Whoever holds the lock is changing the file, and may have begun long ago. */
	if (!inode_trylock_shared(watch->inode))
		return -ESTALE;
	sha3pl_read_marks(watch->inode, &now);
	inode_unlock_shared(watch->inode);
	if (now.size != before->size || now.version != before->version ||
	    !timespec64_equal(&now.ctime, &before->ctime))
		return -ESTALE;
	return 0;
}

/* Call it once the device has read everything. Returns 0, -ENODATA or -ESTALE. */
int sha3pl_watches_end(struct list_head *watches)
{
	struct sha3pl_watch *watch, *next;
	int err = 0;

	list_for_each_entry_safe(watch, next, watches, node) {
		err = err ?: sha3pl_watch_verdict(watch);
		list_del(&watch->node);
		fput(watch->file);
		kfree(watch);
	}
	return err;
}
