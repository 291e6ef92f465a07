// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/mutex.h>
#include <linux/sched/mm.h>
#include <linux/slab.h>
#include <linux/uaccess.h>
#include <linux/workqueue.h>

#include "batch/account.h"
#include "batch/area/area.h"
#include "batch/start.h"
#include "batch/ticket.h"
#include "batch/work.h"

struct sha3pl_ticket {
	struct list_head node;
	u64 id;
	struct sha3pl_client *client;
	struct mm_struct *mm;
	/* The area that has the batch, if any. The area owns that run, and @work stays empty. */
	struct sha3pl_area *area;
	struct sha3pl_work work;
};

/*
 * Guards the list, newest first, the tickets on it and the last id. It is taken
 * inside an area's lock, so a ticket must leave the list before it is ended.
 * The list is bounded, as each ticket is charged to its user as a run or an area.
 */
static DEFINE_MUTEX(sha3pl_tickets_lock);
static LIST_HEAD(sha3pl_tickets);
static u64 sha3pl_last_ticket;

static void sha3pl_tickets_tidy(struct work_struct *unused);
static DECLARE_DELAYED_WORK(sha3pl_tidy_work, sha3pl_tickets_tidy);

/* Waits for the batch, and frees the ticket. Returns the count of jobs, or an error. */
static int sha3pl_ticket_end(struct sha3pl_ticket *ticket, bool discard)
{
	int result;

	if (ticket->area)
		result = sha3pl_area_finish(ticket->area);
	else
		result = discard ? ticket->work.job_count : sha3pl_work_deliver(&ticket->work);
	sha3pl_work_release(&ticket->work);
	sha3pl_account_put(ticket->work.account);
	mmdrop(ticket->mm);
	kfree(ticket);
	return result;
}

static void sha3pl_tickets_discard(struct list_head *tickets)
{
	struct sha3pl_ticket *ticket, *next;

	list_for_each_entry_safe(ticket, next, tickets, node)
		sha3pl_ticket_end(ticket, true);
}

/* Whether its process has gone, or its area has, so that nobody can use its results. */
static bool sha3pl_ticket_is_orphan(const struct sha3pl_ticket *ticket)
{
	return !atomic_read(&ticket->mm->mm_users) ||
	       (ticket->area && sha3pl_area_is_unmapped(ticket->area));
}

/* Runs each second, so that a forgotten ticket neither pins pages nor outlives its process. */
static void sha3pl_tickets_tidy(struct work_struct *unused)
{
	struct sha3pl_ticket *ticket, *next;
	LIST_HEAD(orphans);

	mutex_lock(&sha3pl_tickets_lock);
	list_for_each_entry_safe(ticket, next, &sha3pl_tickets, node) {
		/* Waiting with the lock held would hold up every user. */
		if (!sha3pl_work_has_ended(&ticket->work))
			continue;
		sha3pl_work_wait(&ticket->work);
		if (sha3pl_ticket_is_orphan(ticket))
			list_move(&ticket->node, &orphans);
	}
	if (!list_empty(&sha3pl_tickets))
		schedule_delayed_work(&sha3pl_tidy_work, HZ);
	mutex_unlock(&sha3pl_tickets_lock);
	sha3pl_tickets_discard(&orphans);
}

static int sha3pl_ticket_start(struct sha3pl_ticket *ticket, const struct sha3pl_batch *batch,
			       struct sha3pl_account *account)
{
	ticket->area = NULL;
	if (!batch->area)
		return sha3pl_batch_start(&ticket->work, batch, account);
	sha3pl_work_init(&ticket->work, account);
	return sha3pl_area_start(batch, &ticket->area);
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
	ticket->mm = current->mm;
	mmgrab(ticket->mm);
	err = sha3pl_ticket_start(ticket, batch, sha3pl_account_get(account));
	if (err) {
		sha3pl_ticket_end(ticket, true);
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

	return ticket ? sha3pl_ticket_end(ticket, discard) : -EINVAL;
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
	sha3pl_tickets_discard(&closed);
}

/* Returns to the pool the runs of the oldest ticket whose batch has ended. False if none has. */
bool sha3pl_tickets_take_back(gfp_t gfp)
{
	struct sha3pl_ticket *ticket;
	bool done = false;

	mutex_lock(&sha3pl_tickets_lock);
	list_for_each_entry_reverse(ticket, &sha3pl_tickets, node) {
		done = sha3pl_work_take_back(&ticket->work, gfp);
		if (done)
			break;
	}
	mutex_unlock(&sha3pl_tickets_lock);
	return done;
}

/* The device is going: every ticket gives its runs back, and will fail when collected. */
void sha3pl_tickets_revoke(void)
{
	struct sha3pl_ticket *ticket;

	mutex_lock(&sha3pl_tickets_lock);
	list_for_each_entry(ticket, &sha3pl_tickets, node)
		sha3pl_work_abort(&ticket->work, -ENODEV);
	mutex_unlock(&sha3pl_tickets_lock);
}

void sha3pl_tickets_exit(void)
{
	cancel_delayed_work_sync(&sha3pl_tidy_work);
}
