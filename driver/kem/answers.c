// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/bitfield.h>
#include <linux/device.h>
#include <linux/kernel.h>
#include <linux/slab.h>

#include "core/compat.h"
#include "core/device.h"
#include "core/landing.h"
#include "core/pool.h"
#include "core/ring.h"
#include "core/wait.h"
#include "kem/answers.h"
#include "kem/job.h"
#include "sponge/software.h"

#define SHA3PL_KEM_ANSWER_BYTES	32

/*
 * A family is tested by an exchange at its smallest size, with the bytes 0 to 95
 * as its seeds. The answer is the SHA3-256 of what liboqs gives: all of a struct
 * sha3pl_exchange after the seeds.
 */
static const struct sha3pl_family {
	const char *name;
	u8 smallest;
	const char *answer;
} sha3pl_families[] = {
	{ "ML-KEM", SHA3PL_SCHEME_ML_KEM_512,
	  "0aec27232b99f7abe9eb9acd500075b66d8965b654bca573b2a0c62dff937265" },
	{ "Kyber", SHA3PL_SCHEME_KYBER_512,
	  "2ddabb04aa3af7f3498169edab93d2d5067a44a8180ce8173bc44a7ae0dc6239" },
};

struct sha3pl_exchange {
	u8 seeds[3 * SHA3PL_KEM_SEED];
	struct {
		u8 vector[768];
		u8 public_key[800];
		u8 hash_and_z[64];
	} secret_key;
	struct {
		u8 ciphertext[768];
		u8 shared_secret[SHA3PL_SHARED_SECRET_BYTES];
	} sent;
	u8 received[SHA3PL_SHARED_SECRET_BYTES];
	/* Once the lowest bit of the ciphertext has been flipped. */
	u8 rejected[SHA3PL_SHARED_SECRET_BYTES];
};

/* An engine that computes wrongly may also run into its limit of cycles. */
static bool sha3pl_engine_gave_up(const struct sha3pl_run *run)
{
	u32 result;

	return sha3pl_has_landed(run, &result) &&
	       FIELD_GET(SHA3PL_COMPLETION_ERROR, result) == SHA3PL_CODE_UNIT_ERROR;
}

/* Runs one job. @result gets its output and then its shared secret. */
static int sha3pl_operate(struct sha3pl_dev *dev, u8 scheme, u8 operation, const void *key,
			  const void *in, void *result)
{
	struct sha3pl_run *run = sha3pl_pool_get(dev, GFP_KERNEL, SHA3PL_POOL_FOR_ALL);
	const struct sha3pl_kem_shape shape = sha3pl_kem_shape(scheme, operation);
	u32 len = shape.out_len + shape.shared_len;
	struct sha3pl_kem_places at;
	int err;

	if (IS_ERR(run))
		return PTR_ERR(run);
	run->is_check = true;
	at = sha3pl_kem_add(run, &shape);
	if (key)
		memcpy(at.key, key, shape.key_len);
	memcpy(at.in, in, shape.in_len);
	err = sha3pl_ring_submit(run, SHA3PL_RING_SHORT, false) ?: sha3pl_wait(run);
	if (err ? sha3pl_engine_gave_up(run) : run->out.cpu[at.result + len] != SHA3PL_VERDICT_OK)
		err = -EILSEQ;
	memcpy(result, run->out.cpu + at.result, len);
	sha3pl_pool_put(run);
	return err;
}

static int sha3pl_exchange(struct sha3pl_dev *dev, u8 scheme, struct sha3pl_exchange *x)
{
	int err, i;

	for (i = 0; i < sizeof(x->seeds); i++)
		x->seeds[i] = i;
	err = sha3pl_operate(dev, scheme, SHA3PL_OPERATION_KEYGEN, NULL, x->seeds,
			     &x->secret_key) ?:
	      sha3pl_operate(dev, scheme, SHA3PL_OPERATION_ENCAPS, x->secret_key.public_key,
			     x->seeds + 2 * SHA3PL_KEM_SEED, &x->sent) ?:
	      sha3pl_operate(dev, scheme, SHA3PL_OPERATION_DECAPS, &x->secret_key,
			     x->sent.ciphertext, x->received);
	if (err)
		return err;
	/* An engine that rejected no ciphertext would give keys away, and pass all the above. */
	x->sent.ciphertext[0] ^= 1;
	err = sha3pl_operate(dev, scheme, SHA3PL_OPERATION_DECAPS, &x->secret_key,
			     x->sent.ciphertext, x->rejected);
	x->sent.ciphertext[0] ^= 1;
	return err;
}

static bool sha3pl_has_answer(const struct sha3pl_exchange *x, const char *hex)
{
	u8 answer[SHA3PL_KEM_ANSWER_BYTES], digest[SHA3PL_KEM_ANSWER_BYTES];
	struct sha3pl_sponge sponge;

	sha3pl_sponge_init(&sponge, sha3pl_function_by_name("sha3-256"));
	sha3pl_sponge_absorb(&sponge, (const u8 *)x + sizeof(x->seeds),
			     sizeof(*x) - sizeof(x->seeds));
	sha3pl_sponge_finish(&sponge);
	sha3pl_sponge_squeeze(&sponge, digest, sizeof(digest));
	return !hex2bin(answer, hex, sizeof(answer)) && !memcmp(answer, digest, sizeof(answer));
}

/* Returns the bits of the family's schemes that may be offered, or why the test did not finish. */
static int sha3pl_check_family(struct sha3pl_dev *dev, const struct sha3pl_family *family)
{
	u32 members = GENMASK(SHA3PL_KEM_SIZES - 1, 0) << family->smallest;
	struct sha3pl_exchange *x;
	int err;

	if (!(dev->info.hw_schemes & BIT(family->smallest)))
		return 0;
	x = kmalloc(sizeof(*x), GFP_KERNEL);
	if (!x)
		return -ENOMEM;
	err = sha3pl_exchange(dev, family->smallest, x);
	if (!err && !sha3pl_has_answer(x, family->answer))
		err = -EILSEQ;
	kfree(x);
	if (!err)
		return dev->info.hw_schemes & members;
	if (err != -EILSEQ)
		return err;
	dev_err(dev->device, "%s gave a wrong answer, and is turned off\n", family->name);
	return 0;
}

/* Sets dev->info.schemes. Returns -EILSEQ if that is left empty. */
int sha3pl_check_kem_answers(struct sha3pl_dev *dev)
{
	u32 schemes = 0;
	int i;

	for (i = 0; i < ARRAY_SIZE(sha3pl_families); i++) {
		int good = sha3pl_check_family(dev, &sha3pl_families[i]);

		if (good < 0)
			return good;
		schemes |= good;
	}
	WRITE_ONCE(dev->info.schemes, schemes);
	return schemes ? 0 : -EILSEQ;
}

bool sha3pl_offers_scheme(const struct sha3pl_dev *dev, u8 scheme)
{
	return READ_ONCE(dev->info.schemes) & BIT(scheme);
}
