/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * What differs between kernels. Distributions backport features, so this tests
 * for the feature itself where it can, and otherwise for the version.
 */
#ifndef SHA3PL_COMPAT_H
#define SHA3PL_COMPAT_H

#include <linux/fs.h>
#include <linux/kernel.h>
#include <linux/mm.h>
#include <linux/pm.h>
#include <linux/shrinker.h>
#include <linux/version.h>
#include <linux/workqueue.h>

#define SHA3PL_LINUX_BEFORE(major, minor) (KERNEL_VERSION(major, minor, 0) > LINUX_VERSION_CODE)

/* Before 6.11, a platform driver's remove() returns a status. */
#define SHA3PL_REMOVE_RETURNS_INT SHA3PL_LINUX_BEFORE(6, 11)

/* Before 6.10, a socket's accept() takes its flags as arguments, not in a structure. */
#define SHA3PL_ACCEPT_TAKES_FLAGS SHA3PL_LINUX_BEFORE(6, 10)

#if SHA3PL_LINUX_BEFORE(6, 3)
#define vm_flags_set(vma, flags) ((vma)->vm_flags |= (flags))
#endif

/*
 * Whether the file system reads with the kernel's generic code, straight from
 * the page cache. Before 6.5 splicing used read_iter(), so that is the one to test.
 */
#if SHA3PL_LINUX_BEFORE(6, 5)
#define sha3pl_reads_are_generic(file) ((file)->f_op->read_iter == generic_file_read_iter)
#else
#define sha3pl_reads_are_generic(file) ((file)->f_op->splice_read == filemap_splice_read)
#endif

/* Before 5.18 it is not exported. An empty read asks the security modules the same question. */
#if SHA3PL_LINUX_BEFORE(5, 18)
#define rw_verify_area(direction, file, pos, len) kernel_read(file, NULL, 0, pos)
#endif

/* Older kernels declare hex2bin() in kernel.h. */
#ifndef hex_asc_lo
#include <linux/hex.h>
#endif

#ifdef SHA3PL_HAS_FOLIO_BATCH_H
#include <linux/folio_batch.h>
#else
#include <linux/pagevec.h>
#endif

#if SHA3PL_LINUX_BEFORE(6, 17)
#define system_dfl_wq system_unbound_wq
#endif

/* Spares a large local variable from being zeroed, in kernels that zero them all. Since 6.9. */
#ifndef __uninitialized
#define __uninitialized
#endif

#if SHA3PL_LINUX_BEFORE(6, 6)
#define sha3pl_ctime(inode) ((inode)->i_ctime)
#else
#define sha3pl_ctime(inode) inode_get_ctime(inode)
#endif

/* Registers a shrinker like @model, which must outlive it. Returns NULL if out of memory. */
static inline struct shrinker *sha3pl_add_shrinker(struct shrinker *model)
{
#if SHA3PL_LINUX_BEFORE(6, 0)
	return register_shrinker(model) ? NULL : model;
#elif SHA3PL_LINUX_BEFORE(6, 7)
	return register_shrinker(model, "sha3pl") ? NULL : model;
#else
	struct shrinker *shrinker = shrinker_alloc(0, "sha3pl");

	if (shrinker) {
		shrinker->count_objects = model->count_objects;
		shrinker->scan_objects = model->scan_objects;
		shrinker->seeks = model->seeks;
		shrinker->batch = model->batch;
		shrinker_register(shrinker);
	}
	return shrinker;
#endif
}

#if SHA3PL_LINUX_BEFORE(6, 7)
#define shrinker_free unregister_shrinker
#endif

/* Both came in 5.17. */
#ifndef DEFINE_SIMPLE_DEV_PM_OPS
#define DEFINE_SIMPLE_DEV_PM_OPS SIMPLE_DEV_PM_OPS
#endif
#ifndef pm_sleep_ptr
#define pm_sleep_ptr(ops) (ops)
#endif

#endif
