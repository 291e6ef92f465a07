/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * A ticket stands for a batch, in an area or not, that has been submitted and
 * not yet collected. Meanwhile the caller may fork, exit or free its buffers. So
 * only collect writes to it, and a ticket is good only in the address space, and
 * on the file, that it was issued to.
 */
#ifndef SHA3PL_BATCH_TICKET_H
#define SHA3PL_BATCH_TICKET_H

#include <linux/types.h>

#include "uapi/linux/sha3pl.h"

struct sha3pl_account;
struct sha3pl_client;

int sha3pl_ticket_submit(struct sha3pl_client *client, struct sha3pl_account *account,
			 const struct sha3pl_batch *batch, __u64 __user *id);
int sha3pl_ticket_collect(struct sha3pl_client *client, u64 id, bool discard);
void sha3pl_tickets_close(struct sha3pl_client *client);
bool sha3pl_tickets_take_back(gfp_t gfp);
void sha3pl_tickets_revoke(void);
void sha3pl_tickets_exit(void);

#endif
