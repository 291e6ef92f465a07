/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* What a user holds of the driver's memory. Opening more files gains no quota. */
#ifndef SHA3PL_ACCOUNT_H
#define SHA3PL_ACCOUNT_H

#include <linux/atomic.h>
#include <linux/kref.h>
#include <linux/list.h>
#include <linux/uidgid.h>

/* Each has a quota of its own. */
enum sha3pl_use {
	SHA3PL_FOR_BATCHES,
	SHA3PL_FOR_AREAS,
	SHA3PL_USES
};

struct sha3pl_account {
	struct list_head node;
	struct kref refs;
	kuid_t uid;
	atomic_t runs_held[SHA3PL_USES];
};

struct sha3pl_account *sha3pl_account_get_current(void);
void sha3pl_account_put(struct sha3pl_account *account);
struct sha3pl_run *sha3pl_account_get_run(struct sha3pl_account *account, enum sha3pl_use use);

#endif
