/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* What one user holds of the driver's memory. Opening more files gains no quota. */
#ifndef SHA3PL_BATCH_ACCOUNT_H
#define SHA3PL_BATCH_ACCOUNT_H

#include <linux/atomic.h>
#include <linux/kref.h>
#include <linux/list.h>
#include <linux/uidgid.h>

/* Each has a quota of its own. A batch is charged for each of its runs, and an area once. */
enum sha3pl_use {
	SHA3PL_FOR_BATCHES,
	SHA3PL_FOR_AREAS,
	SHA3PL_USES
};

struct sha3pl_account {
	struct list_head node;
	struct kref refs;
	kuid_t uid;
	atomic_t charges[SHA3PL_USES];
};

/* Returns one idle holder's runs to the pool, or false if none is idle. idle.c sets this. */
extern bool (*sha3pl_take_back)(void);

struct sha3pl_account *sha3pl_account_get_current(void);
void sha3pl_account_put(struct sha3pl_account *account);
int sha3pl_account_charge(struct sha3pl_account *account, enum sha3pl_use use);
struct sha3pl_run *sha3pl_account_get_run(struct sha3pl_account *account);

static inline struct sha3pl_account *sha3pl_account_get(struct sha3pl_account *account)
{
	kref_get(&account->refs);
	return account;
}

static inline void sha3pl_account_refund(struct sha3pl_account *account, enum sha3pl_use use,
					 u32 count)
{
	atomic_sub(count, &account->charges[use]);
}

#endif
