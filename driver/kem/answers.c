// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/err.h>
#include <linux/gfp.h>
#include <linux/string.h>

#include "core/pool.h"
#include "kem/answers.h"
#include "kem/job.h"

/* An exchange at a family's smallest size, with the bytes 0 to 95 as its seeds. */
struct sha3pl_exchange {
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
	at = sha3pl_kem_add(run, &shape);
	if (key)
		memcpy(at.key, key, shape.key_len);
	memcpy(at.in, in, shape.in_len);
	err = sha3pl_run_check_job(run, at.result + len, SHA3PL_VERDICT_OK);
	memcpy(result, run->out.cpu + at.result, len);
	sha3pl_pool_put(run);
	return err;
}

static int sha3pl_exchange(struct sha3pl_dev *dev, u8 scheme, void *transcript)
{
	struct sha3pl_exchange *x = transcript;
	u8 seeds[3 * SHA3PL_KEM_SEED];
	int err, i;

	for (i = 0; i < sizeof(seeds); i++)
		seeds[i] = i;
	err = sha3pl_operate(dev, scheme, SHA3PL_OPERATION_KEYGEN, NULL, seeds, &x->secret_key) ?:
	      sha3pl_operate(dev, scheme, SHA3PL_OPERATION_ENCAPS, x->secret_key.public_key,
			     seeds + 2 * SHA3PL_KEM_SEED, &x->sent) ?:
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

/* The answers are liboqs's. */
static const struct sha3pl_family sha3pl_kem_families[] = {
	{ "ML-KEM", GENMASK(SHA3PL_SCHEME_ML_KEM_1024, SHA3PL_SCHEME_ML_KEM_512),
	  SHA3PL_SCHEME_ML_KEM_512, sha3pl_exchange, sizeof(struct sha3pl_exchange),
	  "0aec27232b99f7abe9eb9acd500075b66d8965b654bca573b2a0c62dff937265" },
	{ "Kyber", GENMASK(SHA3PL_SCHEME_KYBER_1024, SHA3PL_SCHEME_KYBER_512),
	  SHA3PL_SCHEME_KYBER_512, sha3pl_exchange, sizeof(struct sha3pl_exchange),
	  "2ddabb04aa3af7f3498169edab93d2d5067a44a8180ce8173bc44a7ae0dc6239" },
};

int sha3pl_check_kem_answers(struct sha3pl_dev *dev)
{
	return sha3pl_check_families(dev, sha3pl_kem_families, ARRAY_SIZE(sha3pl_kem_families));
}
