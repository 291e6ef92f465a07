// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/err.h>
#include <linux/gfp.h>
#include <linux/string.h>

#include "core/pool.h"
#include "kem/answers.h"
#include "kem/job.h"

/*
 * The transcript of an exchange is the secret key, the ciphertext, and three shared secrets: the
 * sender's, the receiver's, and the receiver's once the ciphertext's lowest bit has been flipped.
 */
#define SHA3PL_EXCHANGE(secret_key, ciphertext) \
	((secret_key) + (ciphertext) + 3 * SHA3PL_SHARED_SECRET_BYTES)
/* In the secret key, the public key is followed by its hash and by z. */
#define SHA3PL_AFTER_PUBLIC_KEY	64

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

/* Its seeds are the bytes from 0 up. */
static int sha3pl_exchange(struct sha3pl_dev *dev, u8 scheme, void *transcript)
{
	const struct sha3pl_kem_sizes *sizes = sha3pl_kem_sizes(scheme);
	u8 *secret_key = transcript, *ciphertext = secret_key + sizes->secret_key;
	u8 *public_key = ciphertext - SHA3PL_AFTER_PUBLIC_KEY - sizes->public_key;
	u8 *received = ciphertext + sizes->ciphertext + SHA3PL_SHARED_SECRET_BYTES;
	u8 seeds[4 * SHA3PL_KEM_SEED];
	int err, i;

	for (i = 0; i < sizeof(seeds); i++)
		seeds[i] = i;
	err = sha3pl_operate(dev, scheme, SHA3PL_OPERATION_KEYGEN, NULL, seeds, secret_key) ?:
	      sha3pl_operate(dev, scheme, SHA3PL_OPERATION_ENCAPS, public_key,
			     seeds + sizes->keygen_seed, ciphertext) ?:
	      sha3pl_operate(dev, scheme, SHA3PL_OPERATION_DECAPS, secret_key, ciphertext,
			     received);
	if (err)
		return err;
	/* An engine that rejected no ciphertext would give keys away, and pass all the above. */
	ciphertext[0] ^= 1;
	err = sha3pl_operate(dev, scheme, SHA3PL_OPERATION_DECAPS, secret_key, ciphertext,
			     received + SHA3PL_SHARED_SECRET_BYTES);
	ciphertext[0] ^= 1;
	return err;
}

/* The answers are liboqs's, and for the last two PQClean's. */
static const struct sha3pl_family sha3pl_kem_families[] = {
	{ "ML-KEM", GENMASK(SHA3PL_SCHEME_ML_KEM_1024, SHA3PL_SCHEME_ML_KEM_512),
	  SHA3PL_SCHEME_ML_KEM_512, sha3pl_exchange, SHA3PL_EXCHANGE(1632, 768),
	  "0aec27232b99f7abe9eb9acd500075b66d8965b654bca573b2a0c62dff937265" },
	{ "Kyber", GENMASK(SHA3PL_SCHEME_KYBER_1024, SHA3PL_SCHEME_KYBER_512),
	  SHA3PL_SCHEME_KYBER_512, sha3pl_exchange, SHA3PL_EXCHANGE(1632, 768),
	  "2ddabb04aa3af7f3498169edab93d2d5067a44a8180ce8173bc44a7ae0dc6239" },
	{ "NewHope", GENMASK(SHA3PL_SCHEME_NEWHOPE_1024_CCA, SHA3PL_SCHEME_NEWHOPE_512_CPA),
	  SHA3PL_SCHEME_NEWHOPE_512_CCA, sha3pl_exchange, SHA3PL_EXCHANGE(1888, 1120),
	  "bacc5f64e235f370def45f0f9440c0648066f862bd2b033178be6efc3f129f55" },
	{ "SABER", GENMASK(SHA3PL_SCHEME_SABER_FIRE, SHA3PL_SCHEME_SABER_LIGHT),
	  SHA3PL_SCHEME_SABER_LIGHT, sha3pl_exchange, SHA3PL_EXCHANGE(1568, 736),
	  "18baa1194ea16d9a55bc1dc84c176deeee29f929bbd613d9a1ac5e08f9b2e563" },
};

int sha3pl_check_kem_answers(struct sha3pl_dev *dev)
{
	return sha3pl_check_families(dev, sha3pl_kem_families, ARRAY_SIZE(sha3pl_kem_families));
}
