// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Between submit and collect the caller may fork, exit or free its buffers. So
 * only collect writes to it, and a ticket is good only in the address space,
 * and on the file, that it was issued to.
 */
#include <linux/mutex.h>
#include <linux/sched/mm.h>
#include <linux/slab.h>
#include <linux/uaccess.h>
#include <linux/workqueue.h>

#include "batch/account.h"
#include "batch/start.h"
#include "batch/ticket.h"
#include "batch/work.h"

struct sha3pl_ticket {
	struct list_head node;
	u64 id;
	struct sha3pl_client *client;
	struct mm_struct *mm;
	struct sha3pl_work work;
	/* It has given its runs back, and is charged as one. */
	bool revoked;
};

/* Guards the list, the tickets on it and the last id. Each ticket holds a run of a quota. */
static DEFINE_MUTEX(sha3pl_tickets_lock);
static LIST_HEAD(sha3pl_tickets);
static u64 sha3pl_last_ticket;

static void sha3pl_tickets_tidy(struct work_struct *unused);
static DECLARE_DELAYED_WORK(sha3pl_tidy_work, sha3pl_tickets_tidy);

static void sha3pl_ticket_free(struct sha3pl_ticket *ticket)
{
	sha3pl_work_release(&ticket->work);
	if (ticket->revoked)
		atomic_dec(&ticket->work.account->runs_held[SHA3PL_FOR_BATCHES]);
	mmdrop(ticket->mm);
	kfree(ticket);
}

/* Keeps forgotten tickets from pinning pages for long, or from outliving their process. */
static void sha3pl_tickets_tidy(struct work_struct *unused)
{
	struct sha3pl_ticket *ticket, *next;

	mutex_lock(&sha3pl_tickets_lock);
	list_for_each_entry_safe(ticket, next, &sha3pl_tickets, node) {
		/* Waiting with the lock held would hold up every user. */
		if (!sha3pl_work_has_ended(&ticket->work))
			continue;
		sha3pl_work_wait(&ticket->work);
		if (!atomic_read(&ticket->mm->mm_users)) {
			list_del(&ticket->node);
			sha3pl_ticket_free(ticket);
		}
	}
	if (!list_empty(&sha3pl_tickets))
		schedule_delayed_work(&sha3pl_tidy_work, HZ);
	mutex_unlock(&sha3pl_tickets_lock);
}

int sha3pl_ticket_submit(struct sha3pl_client *client, struct sha3pl_account *account,
			 const struct sha3pl_batch *batch, __u64 __user *id)
{
	struct sha3pl_ticket *ticket = kmalloc(sizeof(*ticket), GFP_KERNEL_ACCOUNT);
	u64 issued;
	int err;

	if (!ticket)
		return -ENOMEM;
	ticket->client = client;
	ticket->revoked = false;
	ticket->mm = current->mm;
	mmgrab(ticket->mm);
	err = sha3pl_batch_start(&ticket->work, batch, account);
	if (err) {
		sha3pl_ticket_free(ticket);
		return err;
	}

	mutex_lock(&sha3pl_tickets_lock);
	issued = ++sha3pl_last_ticket;
	ticket->id = issued;
	list_add(&ticket->node, &sha3pl_tickets);
	schedule_delayed_work(&sha3pl_tidy_work, HZ);
	mutex_unlock(&sha3pl_tickets_lock);

	if (!copy_to_user(id, &issued, sizeof(issued)))
		return 0;
	sha3pl_ticket_collect(client, issued, true);
	return -EFAULT;
}

static struct sha3pl_ticket *sha3pl_ticket_take(struct sha3pl_client *client, u64 id)
{
	struct sha3pl_ticket *ticket, *found = NULL;

	mutex_lock(&sha3pl_tickets_lock);
	list_for_each_entry(ticket, &sha3pl_tickets, node) {
		if (ticket->id == id && ticket->client == client && ticket->mm == current->mm) {
			list_del(&ticket->node);
			found = ticket;
			break;
		}
	}
	mutex_unlock(&sha3pl_tickets_lock);
	return found;
}

int sha3pl_ticket_collect(struct sha3pl_client *client, u64 id, bool discard)
{
	struct sha3pl_ticket *ticket = sha3pl_ticket_take(client, id);
	int result;

	if (!ticket)
		return -EINVAL;
	result = discard ? ticket->work.job_count : sha3pl_work_deliver(&ticket->work);
	sha3pl_ticket_free(ticket);
	return result;
}

void sha3pl_tickets_close(struct sha3pl_client *client)
{
	struct sha3pl_ticket *ticket, *next;
	LIST_HEAD(closed);

	mutex_lock(&sha3pl_tickets_lock);
	list_for_each_entry_safe(ticket, next, &sha3pl_tickets, node)
		if (ticket->client == client)
			list_move(&ticket->node, &closed);
	mutex_unlock(&sha3pl_tickets_lock);
	list_for_each_entry_safe(ticket, next, &closed, node)
		sha3pl_ticket_free(ticket);
}

/* The device is going: every ticket gives its runs back, and will fail when collected. */
void sha3pl_tickets_revoke(void)
{
	struct sha3pl_ticket *ticket;

	mutex_lock(&sha3pl_tickets_lock);
	list_for_each_entry(ticket, &sha3pl_tickets, node) {
		if (ticket->revoked)
			continue;
		sha3pl_work_release(&ticket->work);
		ticket->work.err = -ENODEV;
		ticket->revoked = true;
		atomic_inc(&ticket->work.account->runs_held[SHA3PL_FOR_BATCHES]);
	}
	mutex_unlock(&sha3pl_tickets_lock);
}

void sha3pl_tickets_exit(void)
{
	cancel_delayed_work_sync(&sha3pl_tidy_work);
}
