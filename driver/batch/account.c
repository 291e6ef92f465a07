// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/cred.h>
#include <linux/mutex.h>
#include <linux/slab.h>

#include "batch/account.h"
#include "core/pool.h"

/* 12 MiB, for each use. */
#define SHA3PL_USER_RUNS	256
/* A user who holds more leaves the last of the pool to others. */
#define SHA3PL_MODEST_RUNS	8

/* Guards the list. */
static DEFINE_MUTEX(sha3pl_accounts_lock);
static LIST_HEAD(sha3pl_accounts);

static struct sha3pl_account *sha3pl_account_find_or_add(kuid_t uid)
{
	struct sha3pl_account *account;

	list_for_each_entry(account, &sha3pl_accounts, node) {
		if (uid_eq(account->uid, uid)) {
			kref_get(&account->refs);
			return account;
		}
	}
	account = kzalloc(sizeof(*account), GFP_KERNEL);
	if (account) {
		kref_init(&account->refs);
		account->uid = uid;
		list_add(&account->node, &sha3pl_accounts);
	}
	return account;
}

/* Returns NULL if out of memory. */
struct sha3pl_account *sha3pl_account_get_current(void)
{
	struct sha3pl_account *account;

	mutex_lock(&sha3pl_accounts_lock);
	account = sha3pl_account_find_or_add(current_uid());
	mutex_unlock(&sha3pl_accounts_lock);
	return account;
}

static void sha3pl_account_free(struct kref *refs)
{
	struct sha3pl_account *account = container_of(refs, struct sha3pl_account, refs);

	list_del(&account->node);
	kfree(account);
}

void sha3pl_account_put(struct sha3pl_account *account)
{
	mutex_lock(&sha3pl_accounts_lock);
	kref_put(&account->refs, sha3pl_account_free);
	mutex_unlock(&sha3pl_accounts_lock);
}

/**
 * sha3pl_account_get_run() - takes a run of the device on offer
 * @account: is charged for it, until the caller lowers its count again
 * @use: which count
 *
 * Return: as sha3pl_pool_get(), and -EDQUOT if the user has enough.
 */
struct sha3pl_run *sha3pl_account_get_run(struct sha3pl_account *account, enum sha3pl_use use)
{
	int held = atomic_inc_return(&account->runs_held[use]);
	bool modest = held + atomic_read(&account->runs_held[!use]) <= SHA3PL_MODEST_RUNS;
	struct sha3pl_run *run = ERR_PTR(-EDQUOT);

	if (held <= SHA3PL_USER_RUNS)
		run = sha3pl_pool_get(NULL, GFP_KERNEL,
				      modest ? SHA3PL_POOL_FOR_ALL : SHA3PL_POOL_FOR_GREEDY);
	if (IS_ERR(run))
		atomic_dec(&account->runs_held[use]);
	return run;
}
