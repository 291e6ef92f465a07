// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/anon_inodes.h>
#include <linux/file.h>
#include <linux/hashtable.h>
#include <linux/mm.h>
#include <linux/mman.h>
#include <linux/module.h>
#include <linux/sched/mm.h>
#include <linux/slab.h>

#include "batch/account.h"
#include "batch/area/area.h"
#include "batch/area/jobs.h"
#include "batch/area/state.h"
#include "batch/area/sweep.h"
#include "batch/argument.h"
#include "batch/check.h"
#include "compat.h"
#include "core/wait.h"

/* An area only buys speed, so none is made unless this much is free: twice a user's quota. */
#define SHA3PL_AREA_HEADROOM	(24 * SZ_1M)

/* Guards the table, the list and its length, and the last id. */
static DEFINE_SPINLOCK(sha3pl_areas_lock);
static DEFINE_HASHTABLE(sha3pl_areas, 8);
static u32 sha3pl_last_area;
/* The areas that have a run, the one that was used longest ago first. */
static LIST_HEAD(sha3pl_holders);
static unsigned int sha3pl_holder_count;
/* Rises when a device goes. An area of an earlier era is of no more use. */
static u32 sha3pl_era;

static bool sha3pl_area_is_dead(const struct sha3pl_area *area)
{
	return area->lost || area->era != READ_ONCE(sha3pl_era);
}

/* Puts the area on the list of holders, or takes it off, as it has a run or not. */
static void sha3pl_area_relist(struct sha3pl_area *area)
{
	spin_lock(&sha3pl_areas_lock);
	sha3pl_holder_count -= !list_empty(&area->in_holders);
	list_del_init(&area->in_holders);
	if (area->pages.run) {
		list_add_tail(&area->in_holders, &sha3pl_holders);
		sha3pl_holder_count++;
	}
	spin_unlock(&sha3pl_areas_lock);
}

void sha3pl_area_settle(struct sha3pl_area *area)
{
	if (!area->in_flight)
		return;
	area->in_flight = false;
	area->result = sha3pl_wait(area->pages.run) ?: area->result;
	area->lost = area->pages.run->lost;
}

static bool sha3pl_area_drop_run(struct sha3pl_area *area, gfp_t gfp)
{
	sha3pl_area_settle(area);
	if (!area->pages.run || !sha3pl_pages_leave_run(&area->pages, gfp))
		return false;
	sha3pl_area_relist(area);
	return true;
}

static void sha3pl_area_free(struct kref *refs)
{
	struct sha3pl_area *area = container_of(refs, struct sha3pl_area, refs);

	sha3pl_account_refund(area->account, SHA3PL_FOR_AREAS, 1);
	sha3pl_account_put(area->account);
	mmdrop(area->mm);
	kfree(area);
}

void sha3pl_area_put(struct sha3pl_area *area)
{
	kref_put(&area->refs, sha3pl_area_free);
}

/* The mapping has gone, perhaps in the middle of another thread's batch. */
static void sha3pl_area_close(struct sha3pl_area *area)
{
	spin_lock(&sha3pl_areas_lock);
	hash_del(&area->in_table);
	spin_unlock(&sha3pl_areas_lock);

	mutex_lock(&area->lock);
	sha3pl_area_settle(area);
	sha3pl_pages_free(&area->pages);
	sha3pl_sweep_forget(area);
	sha3pl_area_relist(area);
	WRITE_ONCE(area->unmapped, true);
	mutex_unlock(&area->lock);
	sha3pl_area_put(area);
}

bool sha3pl_area_is_unmapped(const struct sha3pl_area *area)
{
	return READ_ONCE(area->unmapped);
}

static int sha3pl_area_release(struct inode *inode, struct file *file)
{
	/* The area's own address space is about to be freed. */
	file->f_mapping = inode->i_mapping;
	sha3pl_area_close(file->private_data);
	return 0;
}

/* The page is mapped under the lock, so that it cannot be replaced first. */
static vm_fault_t sha3pl_area_fault(struct vm_fault *vmf)
{
	struct sha3pl_area *area = vmf->vma->vm_file->private_data;
	struct page *page;
	vm_fault_t fault;

	if (vmf->pgoff >= SHA3PL_AREA_PAGES)
		return VM_FAULT_SIGBUS;
	mutex_lock(&area->lock);
	page = sha3pl_pages_get(&area->pages, vmf->pgoff);
	fault = page ? vmf_insert_page(vmf->vma, vmf->address, page) : VM_FAULT_OOM;
	mutex_unlock(&area->lock);
	return fault;
}

static const struct vm_operations_struct sha3pl_area_vm_ops = {
	.fault = sha3pl_area_fault,
};

static int sha3pl_area_mmap(struct file *file, struct vm_area_struct *vma)
{
	struct sha3pl_area *area = file->private_data;
	int err = 0, i;

	/* Only sha3pl_area_map() may map it, but remap_file_pages() could lead here again. */
	if (area->was_mapped)
		return -EPERM;
	area->was_mapped = true;
	vm_flags_set(vma, VM_DONTCOPY | VM_DONTDUMP | VM_DONTEXPAND);
	vma->vm_ops = &sha3pl_area_vm_ops;
	for (i = 0; i < SHA3PL_AREA_PAGES && !err; i++)
		err = vm_insert_page(vma, vma->vm_start + i * PAGE_SIZE,
				     sha3pl_pages_get(&area->pages, i));
	return err;
}

static const struct file_operations sha3pl_area_fops = {
	.owner = THIS_MODULE,
	.mmap = sha3pl_area_mmap,
	.release = sha3pl_area_release,
};

static struct sha3pl_area *sha3pl_area_alloc(struct sha3pl_account *account)
{
	struct sha3pl_area *area;
	struct sha3pl_run *run;

	if (si_mem_available() < SHA3PL_AREA_HEADROOM / PAGE_SIZE)
		return ERR_PTR(-ENOMEM);
	area = kzalloc(sizeof(*area), GFP_KERNEL_ACCOUNT);
	if (!area)
		return ERR_PTR(-ENOMEM);
	if (sha3pl_account_charge(account, SHA3PL_FOR_AREAS)) {
		kfree(area);
		return ERR_PTR(-EDQUOT);
	}
	kref_init(&area->refs);
	area->mm = current->mm;
	mmgrab(area->mm);
	area->account = sha3pl_account_get(account);
	/* Read first, so that a run of a device that then goes is sure to be of an old era. */
	area->era = READ_ONCE(sha3pl_era);
	INIT_LIST_HEAD(&area->in_holders);
	INIT_LIST_HEAD(&area->in_unswept);
	mutex_init(&area->lock);

	run = sha3pl_account_get_run(account);
	if (IS_ERR(run)) {
		sha3pl_area_put(area);
		return ERR_CAST(run);
	}
	sha3pl_pages_init(&area->pages, run);
	return area;
}

/* The caller holds sha3pl_areas_lock. */
static struct sha3pl_area *sha3pl_area_find(u32 id)
{
	struct sha3pl_area *area;

	hash_for_each_possible(sha3pl_areas, area, in_table, id)
		if (area->id == id)
			return area;
	return NULL;
}

/* Gives the area its id, and lets others find it. */
static void sha3pl_area_publish(struct sha3pl_area *area)
{
	mutex_lock(&area->lock);
	spin_lock(&sha3pl_areas_lock);
	do {
		area->id = ++sha3pl_last_area;
	} while (!area->id || sha3pl_area_find(area->id));
	hash_add(sha3pl_areas, &area->in_table, area->id);
	spin_unlock(&sha3pl_areas_lock);
	sha3pl_area_relist(area);
	mutex_unlock(&area->lock);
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
		sha3pl_area_close(area);
		return PTR_ERR(file);
	}
	sha3pl_pages_attach(&area->pages, file);
	address = vm_mmap(file, 0, SHA3PL_AREA_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, 0);
	if (IS_ERR_VALUE(address)) {
		fput(file);
		return address;
	}
	sha3pl_area_publish(area);
	map.area = area->id;
	map.address = address;
	err = sha3pl_write_answer(arg, size, &map, sizeof(map));
	if (err)
		vm_munmap(address, SHA3PL_AREA_BYTES);
	fput(file);
	return err;
}

/* Returns the area, with a reference, if it is this process's and has no batch. */
static struct sha3pl_area *sha3pl_area_claim(u32 id)
{
	struct sha3pl_area *area;

	spin_lock(&sha3pl_areas_lock);
	area = sha3pl_area_find(id);
	if (area && area->mm == current->mm && !READ_ONCE(area->claimed)) {
		area->claimed = true;
		kref_get(&area->refs);
		if (!list_empty(&area->in_holders))
			list_move_tail(&area->in_holders, &sha3pl_holders);
	} else {
		area = NULL;
	}
	spin_unlock(&sha3pl_areas_lock);
	return area;
}

/* Unlocks an area, and undoes its claim. */
static void sha3pl_area_let_go(struct sha3pl_area *area)
{
	/* The next batch may claim it at once, but then waits for the lock. */
	WRITE_ONCE(area->claimed, false);
	mutex_unlock(&area->lock);
	sha3pl_area_put(area);
}

static int sha3pl_area_have_run(struct sha3pl_area *area)
{
	struct sha3pl_run *run;

	if (area->unmapped)
		return -EINVAL;
	if (sha3pl_area_is_dead(area))
		return -ENODEV;
	if (likely(area->pages.run))
		return 0;
	run = sha3pl_account_get_run(area->account);
	if (IS_ERR(run))
		return PTR_ERR(run);
	sha3pl_pages_enter_run(&area->pages, run);
	sha3pl_area_relist(area);
	return 0;
}

/* Submits the batch. On success, its area is in @started, claimed and locked. */
static int sha3pl_area_submit(const struct sha3pl_batch *batch, struct sha3pl_area **started)
{
	struct sha3pl_job jobs[SHA3PL_AREA_JOBS] __uninitialized;
	struct sha3pl_area *area;
	int err = sha3pl_check_batch(batch, SHA3PL_AREA_JOBS) ?: sha3pl_read_jobs(jobs, batch);

	if (err)
		return err;
	area = sha3pl_area_claim(batch->area);
	if (!area)
		return -EINVAL;
	mutex_lock(&area->lock);
	err = sha3pl_area_have_run(area) ?:
	      sha3pl_area_submit_jobs(area->pages.run, jobs, batch->job_count);
	if (err) {
		sha3pl_area_let_go(area);
		return err;
	}
	area->in_flight = true;
	if (unlikely(list_empty(&area->in_unswept)))
		sha3pl_sweep_later(area);
	area->result = batch->job_count;
	*started = area;
	return 0;
}

/* Waits for the batch of a locked area, and lets the area go. */
static int sha3pl_area_complete(struct sha3pl_area *area)
{
	int result;

	sha3pl_area_settle(area);
	result = area->unmapped ? -EINVAL : area->result;
	if (unlikely(sha3pl_area_is_dead(area))) {
		sha3pl_area_drop_run(area, GFP_KERNEL | __GFP_NOFAIL);
		result = -ENODEV;
	}
	sha3pl_area_let_go(area);
	return result;
}

/* Runs the batch. Returns its count of jobs, or an error. */
int sha3pl_area_run(const struct sha3pl_batch *batch)
{
	struct sha3pl_area *area;

	return sha3pl_area_submit(batch, &area) ?: sha3pl_area_complete(area);
}

/* Only submits the batch. On success, the caller must pass @started to sha3pl_area_finish(). */
int sha3pl_area_start(const struct sha3pl_batch *batch, struct sha3pl_area **started)
{
	int err = sha3pl_area_submit(batch, started);

	if (!err)
		mutex_unlock(&(*started)->lock);
	return err;
}

/* Waits for the area's batch. Returns as sha3pl_area_run() does. */
int sha3pl_area_finish(struct sha3pl_area *area)
{
	mutex_lock(&area->lock);
	return sha3pl_area_complete(area);
}

unsigned int sha3pl_areas_with_runs(void)
{
	return READ_ONCE(sha3pl_holder_count);
}

/* Tries the holder that was used longest ago, and makes it the last to be tried again. */
static bool sha3pl_try_oldest_holder(gfp_t gfp)
{
	struct sha3pl_area *area;
	bool done = false;

	spin_lock(&sha3pl_areas_lock);
	area = list_first_entry_or_null(&sha3pl_holders, struct sha3pl_area, in_holders);
	if (area) {
		list_move_tail(&area->in_holders, &sha3pl_holders);
		kref_get(&area->refs);
	}
	spin_unlock(&sha3pl_areas_lock);
	if (!area)
		return false;
	/* The caller may hold an area's lock, or be allocating for someone who does. */
	if (mutex_trylock(&area->lock)) {
		if (!area->in_flight || sha3pl_has_ended(area->pages.run))
			done = sha3pl_area_drop_run(area, gfp);
		mutex_unlock(&area->lock);
	}
	sha3pl_area_put(area);
	return done;
}

/* Returns one idle area's run to the pool, or false if no area is idle. */
bool sha3pl_areas_take_back(gfp_t gfp)
{
	unsigned int tries;

	for (tries = sha3pl_areas_with_runs(); tries; tries--)
		if (sha3pl_try_oldest_holder(gfp))
			return true;
	return false;
}

/* The device is going, and its runs have ended. An area that is busy is left for the next call. */
void sha3pl_areas_revoke(void)
{
	WRITE_ONCE(sha3pl_era, sha3pl_era + 1);
	while (sha3pl_areas_take_back(GFP_KERNEL | __GFP_NOFAIL))
		cond_resched();
}
