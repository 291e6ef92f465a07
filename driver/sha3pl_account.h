/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* What a user holds of the driver's memory. Opening more files gains no quota. */
#ifndef SHA3PL_ACCOUNT_H
#define SHA3PL_ACCOUNT_H

#include <linux/atomic.h>
#include <linux/kref.h>
#include <linux/list.h>
#include <linux/uidgid.h>

/* 12 MiB each. */
#define SHA3PL_USER_RUNS	256
#define SHA3PL_USER_AREAS	256

struct sha3pl_account {
	struct list_head node;
	struct kref refs;
	kuid_t uid;
	atomic_t runs_held;
	atomic_t areas_held;
};

struct sha3pl_account *sha3pl_account_get_current(void);
void sha3pl_account_put(struct sha3pl_account *account);

#endif
