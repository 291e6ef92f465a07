/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Batches that have been submitted and not yet collected. */
#ifndef SHA3PL_TICKET_H
#define SHA3PL_TICKET_H

#include <linux/atomic.h>

#include "uapi/linux/sha3pl.h"

struct sha3pl_account;
struct sha3pl_client;

int sha3pl_ticket_submit(struct sha3pl_client *client, struct sha3pl_account *account,
			 const struct sha3pl_batch *batch, __u64 __user *id);
int sha3pl_ticket_collect(struct sha3pl_client *client, u64 id, bool discard);
void sha3pl_tickets_close(struct sha3pl_client *client);
void sha3pl_tickets_revoke(void);
void sha3pl_tickets_exit(void);

#endif
