// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/cred.h>
#include <linux/slab.h>
#include <linux/spinlock.h>

#include "batch/account.h"
#include "core/pool.h"

/* 12 MiB, for each use. */
#define SHA3PL_USER_RUNS	256
/* A user who holds no more than this may also take the runs that the pool keeps from others. */
#define SHA3PL_MODEST_RUNS	8

bool (*sha3pl_take_back)(void);

/* Guards the list. Nothing is allocated under it, because the shrinker may free an account. */
static DEFINE_SPINLOCK(sha3pl_accounts_lock);
static LIST_HEAD(sha3pl_accounts);

/* Returns NULL if out of memory. */
struct sha3pl_account *sha3pl_account_get_current(void)
{
	struct sha3pl_account *account, *fresh = kzalloc(sizeof(*fresh), GFP_KERNEL);

	if (!fresh)
		return NULL;
	kref_init(&fresh->refs);
	fresh->uid = current_uid();

	spin_lock(&sha3pl_accounts_lock);
	list_for_each_entry(account, &sha3pl_accounts, node) {
		if (uid_eq(account->uid, fresh->uid)) {
			sha3pl_account_get(account);
			spin_unlock(&sha3pl_accounts_lock);
			kfree(fresh);
			return account;
		}
	}
	list_add(&fresh->node, &sha3pl_accounts);
	spin_unlock(&sha3pl_accounts_lock);
	return fresh;
}

static void sha3pl_account_free(struct kref *refs)
{
	struct sha3pl_account *account = container_of(refs, struct sha3pl_account, refs);

	list_del(&account->node);
	kfree(account);
}

void sha3pl_account_put(struct sha3pl_account *account)
{
	spin_lock(&sha3pl_accounts_lock);
	kref_put(&account->refs, sha3pl_account_free);
	spin_unlock(&sha3pl_accounts_lock);
}

/* Returns -EDQUOT if the user has had its quota. */
int sha3pl_account_charge(struct sha3pl_account *account, enum sha3pl_use use)
{
	int held = atomic_inc_return(&account->charges[use]);

	if (held <= SHA3PL_USER_RUNS)
		return 0;
	sha3pl_account_refund(account, use, 1);
	return -EDQUOT;
}

/*
 * Takes a run that the account has been charged for. Returns as sha3pl_pool_get()
 * does, but gives -EDQUOT only if the pool's runs are really at work.
 */
struct sha3pl_run *sha3pl_account_get_run(struct sha3pl_account *account)
{
	struct sha3pl_run *run;
	int held;

	do {
		run = sha3pl_pool_get(NULL, GFP_KERNEL, SHA3PL_POOL_FOR_GREEDY);
		if (likely(run != ERR_PTR(-EDQUOT)))
			return run;
	} while (sha3pl_take_back());

	held = atomic_read(&account->charges[SHA3PL_FOR_BATCHES]) +
	       atomic_read(&account->charges[SHA3PL_FOR_AREAS]);
	if (held > SHA3PL_MODEST_RUNS)
		return run;
	return sha3pl_pool_get(NULL, GFP_KERNEL, SHA3PL_POOL_FOR_ALL);
}
