// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * An area is a run that has left the pool for good, with its two buffers mapped
 * into one address space. The caller may write to them at any time, which can
 * spoil only its own results: the descriptors stay out of its reach.
 */
#include <linux/anon_inodes.h>
#include <linux/delay.h>
#include <linux/file.h>
#include <linux/mm.h>
#include <linux/mman.h>
#include <linux/module.h>
#include <linux/sched/mm.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "batch/account.h"
#include "batch/area.h"
#include "batch/argument.h"
#include "batch/check.h"
#include "batch/kind.h"
#include "core/compat.h"
#include "core/device.h"
#include "core/pool.h"
#include "core/ring.h"
#include "core/wait.h"

#define SHA3PL_AREA_BYTES	(2 * SHA3PL_RUN_BUFFER)
#define SHA3PL_AREA_JOBS	8
#define SHA3PL_AREA_SLOTS	1024

struct sha3pl_area {
	u32 id;
	struct mm_struct *mm;
	struct sha3pl_account *account;
	/* Taken under the table's lock. Whoever has taken it may use, and drop, the run. */
	bool busy;
	/* The jobs of a batch that has been submitted, and not yet collected. */
	u32 pending;
	/* NULL once its device has gone. */
	struct sha3pl_run *run;
	/* The run's buffers. The area holds their pages, so that it can always wipe them. */
	u8 *halves[2];
};

static struct page *sha3pl_area_page(const struct sha3pl_area *area, unsigned long at)
{
	return virt_to_page(area->halves[at / SHA3PL_RUN_BUFFER] + at % SHA3PL_RUN_BUFFER);
}

/* Guards the table and the last id. An area's slot is its id, modulo the table's size. */
static DEFINE_SPINLOCK(sha3pl_areas_lock);
static struct sha3pl_area *sha3pl_areas[SHA3PL_AREA_SLOTS];
static u32 sha3pl_last_area;

static int sha3pl_area_insert(struct sha3pl_area *area)
{
	int tries;

	spin_lock(&sha3pl_areas_lock);
	for (tries = 0; tries < SHA3PL_AREA_SLOTS && !area->id; tries++) {
		u32 id = ++sha3pl_last_area;

		if (id && !sha3pl_areas[id % SHA3PL_AREA_SLOTS]) {
			sha3pl_areas[id % SHA3PL_AREA_SLOTS] = area;
			area->id = id;
		}
	}
	spin_unlock(&sha3pl_areas_lock);
	return area->id ? 0 : -ENOMEM;
}

static bool sha3pl_area_try_take(struct sha3pl_area *area)
{
	/* Pairs with sha3pl_area_give_back(). */
	if (smp_load_acquire(&area->busy))
		return false;
	area->busy = true;
	return true;
}

static void sha3pl_area_give_back(struct sha3pl_area *area)
{
	/* The area may be freed as soon as this is seen. */
	smp_store_release(&area->busy, false);
}

/* No wipe while the area is mapped: its owner may be reading a result. */
static void sha3pl_area_drop_run(struct sha3pl_area *area, bool wipe)
{
	if (!area->run)
		return;
	area->run->in.used = wipe ? SHA3PL_RUN_BUFFER : 0;
	area->run->out.used = area->run->in.used;
	sha3pl_pool_put(area->run);
	area->run = NULL;
}

/* The device is going, and its runs have ended. A busy area is left for the next call. */
void sha3pl_areas_revoke(void)
{
	int slot;

	for (slot = 0; slot < SHA3PL_AREA_SLOTS; slot++) {
		struct sha3pl_area *area;
		bool taken;

		spin_lock(&sha3pl_areas_lock);
		area = sha3pl_areas[slot];
		taken = area && sha3pl_area_try_take(area);
		spin_unlock(&sha3pl_areas_lock);
		if (taken) {
			sha3pl_area_drop_run(area, false);
			sha3pl_area_give_back(area);
		}
	}
}

static void sha3pl_area_free(struct sha3pl_area *area)
{
	unsigned long at;
	bool orphaned;

	spin_lock(&sha3pl_areas_lock);
	if (area->id)
		sha3pl_areas[area->id % SHA3PL_AREA_SLOTS] = NULL;
	spin_unlock(&sha3pl_areas_lock);
	/* Another thread may have unmapped it in mid-batch. */
	while (!sha3pl_area_try_take(area))
		usleep_range(100, 200);
	if (area->pending && area->run)
		sha3pl_wait(area->run);
	orphaned = !area->run;
	sha3pl_area_drop_run(area, true);
	for (at = 0; at < SHA3PL_AREA_BYTES; at += PAGE_SIZE) {
		if (orphaned)
			memzero_explicit(page_address(sha3pl_area_page(area, at)), PAGE_SIZE);
		put_page(sha3pl_area_page(area, at));
	}
	atomic_dec(&area->account->runs_held[SHA3PL_FOR_AREAS]);
	sha3pl_account_put(area->account);
	mmdrop(area->mm);
	kfree(area);
}

static int sha3pl_area_release(struct inode *inode, struct file *file)
{
	sha3pl_area_free(file->private_data);
	return 0;
}

/* Only for sha3pl_area_map(): remap_file_pages() could lead here again. */
static int sha3pl_area_mmap(struct file *file, struct vm_area_struct *vma)
{
	struct sha3pl_area *area = file->private_data;
	unsigned long at;
	int err = 0;

	if (area->id)
		return -EPERM;
	vm_flags_set(vma, VM_DONTCOPY | VM_DONTDUMP | VM_DONTEXPAND);
	for (at = 0; at < SHA3PL_AREA_BYTES && !err; at += PAGE_SIZE)
		err = vm_insert_page(vma, vma->vm_start + at, sha3pl_area_page(area, at));
	return err;
}

static const struct file_operations sha3pl_area_fops = {
	.owner = THIS_MODULE,
	.mmap = sha3pl_area_mmap,
	.release = sha3pl_area_release,
};

static struct sha3pl_area *sha3pl_area_alloc(struct sha3pl_account *account)
{
	struct sha3pl_area *area = kzalloc(sizeof(*area), GFP_KERNEL_ACCOUNT);
	struct sha3pl_run *run;
	unsigned long at;

	if (!area)
		return ERR_PTR(-ENOMEM);
	run = sha3pl_account_get_run(account, SHA3PL_FOR_AREAS);
	if (IS_ERR(run)) {
		kfree(area);
		return ERR_CAST(run);
	}
	run->mapped = true;
	area->run = run;
	area->halves[0] = run->in.cpu;
	area->halves[1] = run->out.cpu;
	for (at = 0; at < SHA3PL_AREA_BYTES; at += PAGE_SIZE)
		get_page(sha3pl_area_page(area, at));
	area->mm = current->mm;
	mmgrab(area->mm);
	area->account = account;
	kref_get(&account->refs);
	return area;
}

/* The file exists only to tell when the mapping has gone; no descriptor leads to it. */
int sha3pl_area_map(struct sha3pl_account *account, void __user *arg, u32 size)
{
	struct sha3pl_map map = { .half = SHA3PL_RUN_BUFFER };
	struct sha3pl_area *area;
	unsigned long address;
	struct file *file;
	int err;

	if (PAGE_SIZE > SHA3PL_RUN_BUFFER)
		return -EOPNOTSUPP;
	area = sha3pl_area_alloc(account);
	if (IS_ERR(area))
		return PTR_ERR(area);
	file = anon_inode_getfile("[sha3pl]", &sha3pl_area_fops, area, O_RDWR);
	if (IS_ERR(file)) {
		sha3pl_area_free(area);
		return PTR_ERR(file);
	}
	address = vm_mmap(file, 0, SHA3PL_AREA_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, 0);
	if (IS_ERR_VALUE(address)) {
		fput(file);
		return address;
	}
	err = sha3pl_area_insert(area);
	map.area = area->id;
	map.address = address;
	if (!err)
		err = sha3pl_write_answer(arg, size, &map, sizeof(map));
	if (err)
		vm_munmap(address, SHA3PL_AREA_BYTES);
	fput(file);
	return err;
}

static struct sha3pl_area *sha3pl_area_take(u32 id)
{
	struct sha3pl_area *area;

	spin_lock(&sha3pl_areas_lock);
	area = sha3pl_areas[id % SHA3PL_AREA_SLOTS];
	if (area && (area->id != id || area->mm != current->mm || !sha3pl_area_try_take(area)))
		area = NULL;
	spin_unlock(&sha3pl_areas_lock);
	return area;
}

static int sha3pl_area_submit_jobs(struct sha3pl_run *run, const struct sha3pl_job *jobs, u32 count)
{
	u32 permutations = 0, i;

	sha3pl_run_clear(run);
	for (i = 0; i < count; i++) {
		const struct sha3pl_kind *kind = sha3pl_kind_of(&jobs[i]);
		int added = kind && kind->build_in_area ? kind->build_in_area(run, &jobs[i]) : -EINVAL;

		if (added < 0)
			return added;
		permutations += added;
	}
	/* The job before the first is someone else's. */
	run->descs[0].flags &= cpu_to_le16(~SHA3PL_DESC_LINK);
	run->last_job = &run->descs[run->desc_count - 1];
	run->job_count = run->desc_count;
	/* The caller has written to the output buffer, if only to wipe it. */
	dma_sync_single_for_device(run->device, run->out.dma, run->out.used, DMA_BIDIRECTIONAL);
	return sha3pl_ring_submit(run, sha3pl_ring_for(permutations), true);
}

/* Waits for the pending batch, and returns its count of jobs. */
static int sha3pl_area_finish(struct sha3pl_area *area)
{
	int err = area->run ? sha3pl_wait(area->run) : -ENODEV;
	u32 count = area->pending;

	area->pending = 0;
	if (area->run && area->run->lost)
		sha3pl_area_drop_run(area, false);
	return err ?: count;
}

/* Runs the batch; or, given a place for its ticket, only submits it. */
int sha3pl_area_start(const struct sha3pl_batch *batch, __u64 __user *ticket)
{
	struct sha3pl_job jobs[SHA3PL_AREA_JOBS] __uninitialized;
	struct sha3pl_area *area;
	int result = sha3pl_check_batch(batch, SHA3PL_AREA_JOBS);

	if (result)
		return result;
	result = sha3pl_read_jobs(jobs, batch);
	if (result)
		return result;
	area = sha3pl_area_take(batch->area);
	if (!area)
		return -EINVAL;
	if (area->pending)
		result = -EINVAL;
	else if (!area->run)
		result = -ENODEV;
	else
		result = sha3pl_area_submit_jobs(area->run, jobs, batch->job_count);
	if (!result)
		area->pending = batch->job_count;
	if (!result && !ticket)
		result = sha3pl_area_finish(area);
	sha3pl_area_give_back(area);
	if (!result && ticket && put_user(SHA3PL_AREA_TICKET | batch->area, ticket)) {
		sha3pl_area_collect(SHA3PL_AREA_TICKET | batch->area);
		result = -EFAULT;
	}
	return result;
}

int sha3pl_area_collect(u64 ticket)
{
	u32 id = lower_32_bits(ticket);
	struct sha3pl_area *area = NULL;
	int result;

	if (ticket == (SHA3PL_AREA_TICKET | id))
		area = sha3pl_area_take(id);
	if (!area)
		return -EINVAL;
	result = area->pending ? sha3pl_area_finish(area) : -EINVAL;
	sha3pl_area_give_back(area);
	return result;
}
