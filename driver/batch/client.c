// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/export.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "batch/account.h"
#include "batch/area/area.h"
#include "batch/argument.h"
#include "batch/check.h"
#include "batch/client.h"
#include "batch/start.h"
#include "batch/ticket.h"
#include "batch/work.h"
#include "compat.h"
#include "core/pool.h"

struct sha3pl_client {
	struct sha3pl_account *account;
};

/* Returns NULL if out of memory. */
struct sha3pl_client *sha3pl_client_open(void)
{
	struct sha3pl_client *client = kmalloc(sizeof(*client), GFP_KERNEL_ACCOUNT);

	if (!client)
		return NULL;
	client->account = sha3pl_account_get_current();
	if (client->account)
		return client;
	kfree(client);
	return NULL;
}
EXPORT_SYMBOL_GPL(sha3pl_client_open);

void sha3pl_client_close(struct sha3pl_client *client)
{
	sha3pl_tickets_close(client);
	sha3pl_account_put(client->account);
	kfree(client);
}
EXPORT_SYMBOL_GPL(sha3pl_client_close);

static int sha3pl_ioctl_info(void __user *arg)
{
	struct sha3pl_info info;
	int size = sha3pl_read_argument(&info, sizeof(info), SHA3PL_INFO_SIZE_VER0, arg);

	if (size < 0)
		return size;
	if (sha3pl_pool_read_info(&info))
		return -ENODEV;
	info.magic = SHA3PL_INFO_MAGIC;
	info.job_flags = SHA3PL_JOB_FLAGS;
	info.batch_flags = SHA3PL_BATCH_EAGER;
	info.flags = IS_ENABLED(CONFIG_CRYPTO_USER_API) ? 0 : SHA3PL_INFO_NO_AF_ALG;
	info.max_jobs = SHA3PL_MAX_JOBS;
	info.max_in = SHA3PL_MAX_IN;
	info.max_out = SHA3PL_MAX_OUT;
	info.max_copied = SHA3PL_MAX_COPIED;
	return sha3pl_write_answer(arg, size, &info, sizeof(info));
}

static int sha3pl_ioctl_run(struct sha3pl_client *client, void __user *arg)
{
	struct sha3pl_batch batch __uninitialized;
	struct sha3pl_work work __uninitialized;
	int result = sha3pl_read_argument(&batch, sizeof(batch), SHA3PL_BATCH_SIZE_VER0, arg);

	if (result < 0)
		return result;
	if (batch.area)
		return sha3pl_area_run(&batch);
	result = sha3pl_batch_start(&work, &batch, client->account) ?:
		 sha3pl_work_deliver(&work);
	sha3pl_work_release(&work);
	return result;
}

static int sha3pl_ioctl_submit(struct sha3pl_client *client, struct sha3pl_batch __user *arg)
{
	struct sha3pl_batch batch;
	int size = sha3pl_read_argument(&batch, sizeof(batch), SHA3PL_BATCH_SIZE_VER0, arg);

	if (size < 0)
		return size;
	/* An eager batch writes results as it goes, and after a submit only collect may. */
	if (batch.flags & SHA3PL_BATCH_EAGER)
		return -EINVAL;
	return sha3pl_ticket_submit(client, client->account, &batch, &arg->ticket);
}

static int sha3pl_ioctl_collect(struct sha3pl_client *client, void __user *arg)
{
	struct sha3pl_collect collect;
	int size = sha3pl_read_argument(&collect, sizeof(collect), SHA3PL_COLLECT_SIZE_VER0, arg);

	if (size < 0)
		return size;
	if (collect.flags & ~SHA3PL_COLLECT_DISCARD || collect.reserved[0] || collect.reserved[1])
		return -EINVAL;
	return sha3pl_ticket_collect(client, collect.ticket, collect.flags);
}

static int sha3pl_ioctl_map(struct sha3pl_client *client, void __user *arg)
{
	struct sha3pl_map map;
	int size = sha3pl_read_argument(&map, sizeof(map), SHA3PL_MAP_SIZE_VER0, arg);

	if (size < 0)
		return size;
	map.size = 0;
	if (memchr_inv(&map, 0, sizeof(map)))
		return -EINVAL;
	return sha3pl_area_map(client->account, arg, size);
}

long sha3pl_client_ioctl(struct sha3pl_client *client, unsigned int cmd, void __user *arg)
{
	switch (cmd) {
	case SHA3PL_IOC_INFO:
		return sha3pl_ioctl_info(arg);
	case SHA3PL_IOC_RUN:
		return sha3pl_ioctl_run(client, arg);
	case SHA3PL_IOC_SUBMIT:
		return sha3pl_ioctl_submit(client, arg);
	case SHA3PL_IOC_COLLECT:
		return sha3pl_ioctl_collect(client, arg);
	case SHA3PL_IOC_MAP:
		return sha3pl_ioctl_map(client, arg);
	default:
		return -ENOTTY;
	}
}
EXPORT_SYMBOL_GPL(sha3pl_client_ioctl);
