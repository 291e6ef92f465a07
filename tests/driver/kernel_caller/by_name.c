// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Asks for a hash by its plain name, as dm-verity, IMA and IPsec do, through
 * each interface that the kernel has. It logs each digest for the host to check.
 */
#include <crypto/hash.h>
#include <linux/module.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>

#define MESSAGE_BYTES	10000
#define KEY		"key"

static char *names[16];
static int name_count;
module_param_array(names, charp, &name_count, 0);

static u8 digest[HASH_MAX_DIGESTSIZE];

static int report(const char *name, const char *how, int err, int size)
{
	pr_info("by_name: %s %s %d %*phN\n", name, how, err, size, digest);
	memset(digest, 0, sizeof(digest));
	return err;
}

static int use_shash(const char *name, const u8 *message)
{
	struct crypto_shash *tfm = crypto_alloc_shash(name, 0, 0);
	int err = 0;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	if (strstarts(name, "hmac"))
		err = crypto_shash_setkey(tfm, KEY, strlen(KEY));
	err = err ?: crypto_shash_tfm_digest(tfm, message, MESSAGE_BYTES, digest);
	report(name, "shash", err, crypto_shash_digestsize(tfm));
	crypto_free_shash(tfm);
	return err;
}

static int use_request(const char *name, struct ahash_request *req, const u8 *message)
{
	int size = crypto_ahash_digestsize(crypto_ahash_reqtfm(req)), err;
	DECLARE_CRYPTO_WAIT(wait);
	struct scatterlist sg;

	sg_init_one(&sg, message, MESSAGE_BYTES);
	ahash_request_set_callback(req, CRYPTO_TFM_REQ_MAY_SLEEP, crypto_req_done, &wait);
	ahash_request_set_crypt(req, &sg, digest, MESSAGE_BYTES);
	err = report(name, "ahash", crypto_wait_req(crypto_ahash_digest(req), &wait), size);
#ifdef CRYPTO_ALG_REQ_VIRT
	/* Half by scatterlist, and half by address. */
	ahash_request_set_crypt(req, &sg, NULL, MESSAGE_BYTES / 2);
	err = err ?: crypto_ahash_init(req) ?: crypto_wait_req(crypto_ahash_update(req), &wait);
	ahash_request_set_virt(req, message + MESSAGE_BYTES / 2, digest, MESSAGE_BYTES / 2);
	err = report(name, "virt", err ?: crypto_wait_req(crypto_ahash_finup(req), &wait), size);
#endif
	return err;
}

static int use_ahash(const char *name, const u8 *message)
{
	struct crypto_ahash *tfm = crypto_alloc_ahash(name, 0, 0);
	struct ahash_request *req;
	int err;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	req = ahash_request_alloc(tfm, GFP_KERNEL);
	err = req ? 0 : -ENOMEM;
	if (!err && strstarts(name, "hmac"))
		err = crypto_ahash_setkey(tfm, KEY, strlen(KEY));
	err = err ?: use_request(name, req, message);
	ahash_request_free(req);
	crypto_free_ahash(tfm);
	return err;
}

static int __init by_name_init(void)
{
	u8 *message = kmalloc(MESSAGE_BYTES, GFP_KERNEL);
	int err = 0, i;

	if (!message)
		return -ENOMEM;
	memset(message, 'm', MESSAGE_BYTES);
	for (i = 0; i < name_count && !err; i++)
		err = use_shash(names[i], message) ?: use_ahash(names[i], message);
	kfree(message);
	return err;
}
module_init(by_name_init);

MODULE_DESCRIPTION("Asks for SHA-3 by name from inside the kernel, for sha3pl's tests");
MODULE_LICENSE("Dual MIT/GPL");
