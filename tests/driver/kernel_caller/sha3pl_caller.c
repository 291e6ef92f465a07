// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Calls the driver as only kernel code can: from atomic contexts, on stack and
 * vmalloc data, and with long scatterlists. It logs each digest for the host to
 * check. Byte i of every message is i % 251.
 */
#include <crypto/hash.h>
#include <linux/interrupt.h>
#include <linux/module.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>
#include <linux/vmalloc.h>

#define DIGEST		64
#define STACK_BYTES	300
#define VMALLOC_BYTES	20000
#define LIST_BYTES	700000
#define REQUESTS	40

static struct crypto_shash *shash;
static u8 *scattered;
static DECLARE_COMPLETION(softirq_done);

static void fill(u8 *bytes, size_t len)
{
	size_t i;

	for (i = 0; i < len; i++)
		bytes[i] = i % 251;
}

static void report(const char *how, size_t len, int err, const u8 *digest)
{
	pr_info("caller: %s %zu %d %*phN\n", how, len, err, DIGEST, digest);
}

/* The hash is finished on a copy of its descriptor, as the crypto API's own code may do. */
static void hash_here(const char *context)
{
	SHASH_DESC_ON_STACK(desc, shash);
	SHASH_DESC_ON_STACK(copy, shash);
	u8 on_stack[STACK_BYTES], digest[DIGEST];
	int err;

	fill(on_stack, STACK_BYTES);
	desc->tfm = shash;
	err = crypto_shash_init(desc) ?: crypto_shash_update(desc, on_stack, STACK_BYTES);
	memcpy(copy, desc, sizeof(*desc) + crypto_shash_descsize(shash));
	shash_desc_zero(desc);
	err = err ?: crypto_shash_finup(copy, scattered + STACK_BYTES, VMALLOC_BYTES - STACK_BYTES,
					digest);
	report(context, VMALLOC_BYTES, err, digest);
}

static void in_a_softirq(struct tasklet_struct *unused)
{
	hash_here("softirq");
	complete(&softirq_done);
}

static DECLARE_TASKLET(tasklet, in_a_softirq);

static void call_shash(void)
{
	unsigned long flags;

	hash_here("task");
	local_irq_save(flags);
	hash_here("irqs-off");
	local_irq_restore(flags);
	tasklet_schedule(&tasklet);
	wait_for_completion(&softirq_done);
	tasklet_kill(&tasklet);
}

struct request_in_flight {
	struct ahash_request *req;
	struct crypto_wait wait;
	int started;
	u8 digest[DIGEST];
};

/* The first request is several runs long. All are started before any is waited for. */
static int call_ahash(struct crypto_ahash *ahash, struct scatterlist *list)
{
	struct request_in_flight *all = kcalloc(REQUESTS, sizeof(*all), GFP_KERNEL);
	int count, i;

	if (!all)
		return -ENOMEM;
	for (count = 0; count < REQUESTS; count++) {
		struct request_in_flight *one = &all[count];

		one->req = ahash_request_alloc(ahash, GFP_KERNEL);
		if (!one->req)
			break;
		crypto_init_wait(&one->wait);
		ahash_request_set_callback(one->req, 0, crypto_req_done, &one->wait);
		ahash_request_set_crypt(one->req, list, one->digest, LIST_BYTES / (count * 9 + 1));
		one->started = crypto_ahash_digest(one->req);
	}
	for (i = 0; i < count; i++) {
		report("ahash", all[i].req->nbytes, crypto_wait_req(all[i].started, &all[i].wait),
		       all[i].digest);
		ahash_request_free(all[i].req);
	}
	kfree(all);
	return count == REQUESTS ? 0 : -ENOMEM;
}

/* Tiny pieces first, to fill whole runs with descriptors; then one long piece. */
static int call_ahash_on_pieces(struct crypto_ahash *ahash)
{
	const int pieces = 301, tiny = 7;
	u8 *bytes = kmalloc(LIST_BYTES, GFP_KERNEL);
	struct scatterlist *sg;
	struct sg_table table;
	int err, i;

	err = bytes ? sg_alloc_table(&table, pieces, GFP_KERNEL) : -ENOMEM;
	if (!err) {
		fill(bytes, LIST_BYTES);
		for_each_sgtable_sg(&table, sg, i)
			sg_set_buf(sg, bytes + i * tiny,
				   i < pieces - 1 ? tiny : LIST_BYTES - i * tiny);
		err = call_ahash(ahash, table.sgl);
		sg_free_table(&table);
	}
	kfree(bytes);
	return err;
}

static int __init caller_init(void)
{
	struct crypto_ahash *ahash = crypto_alloc_ahash("sha3-512-sha3pl", 0, 0);
	int err = -ENOENT;

	shash = crypto_alloc_shash("sha3-512-sha3pl-sync", 0, 0);
	scattered = vmalloc(VMALLOC_BYTES);
	if (!IS_ERR(ahash) && !IS_ERR(shash) && scattered) {
		fill(scattered, VMALLOC_BYTES);
		call_shash();
		err = call_ahash_on_pieces(ahash);
	}
	vfree(scattered);
	crypto_free_shash(shash);
	crypto_free_ahash(ahash);
	return err;
}
module_init(caller_init);

MODULE_DESCRIPTION("Calls sha3pl from inside the kernel, for its tests");
MODULE_LICENSE("Dual MIT/GPL");
