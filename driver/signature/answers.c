// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/err.h>
#include <linux/gfp.h>
#include <linux/string.h>

#include "core/device.h"
#include "core/pool.h"
#include "engine/family.h"
#include "signature/answers.h"
#include "signature/job.h"

struct sha3pl_ml_dsa_44 {
	u8 public_key[1312];
	u8 secret_key[2560];
	u8 signature[2420];
};

/* Between them, these three use every instruction of the trees. */
struct sha3pl_slh_dsa_128f {
	u8 wots_signature[35 * 16];
	u8 fors_root[16];
	u8 xmss_root[16];
};

/* What a job takes besides its own input, and where its results go. */
struct sha3pl_trial {
	const u8 *key;
	const u8 *signature;
	void *results;
	u8 verdict;
};

static int sha3pl_try(struct sha3pl_dev *dev, u8 scheme, u8 operation, struct sha3pl_trial trial)
{
	struct sha3pl_run *run = sha3pl_pool_get(dev, GFP_KERNEL, SHA3PL_POOL_FOR_ALL);
	struct sha3pl_signature_shape shape;
	struct sha3pl_signature_places at;
	int err, i;

	if (IS_ERR(run))
		return PTR_ERR(run);
	sha3pl_signature_shape(&shape, scheme, operation, dev->info.data_bytes);
	at = sha3pl_signature_add(run, &shape, shape.in_len, 0, 0);
	if (trial.key)
		memcpy(at.key, trial.key, shape.key_len);
	if (trial.signature)
		memcpy(at.signature, trial.signature, shape.signature_len);
	/* With this input, ML-DSA-44's second attempt succeeds. */
	for (i = 0; i < shape.in_len; i++)
		at.in[i] = i;
	err = sha3pl_run_check_job(run, at.verdict, trial.verdict ?: SHA3PL_VERDICT_OK);
	if (trial.results)
		memcpy(trial.results, run->out.cpu + at.result,
		       shape.public_key_len + shape.out_len);
	sha3pl_pool_put(run);
	return err;
}

static int sha3pl_exercise_ml_dsa(struct sha3pl_dev *dev, u8 scheme, void *transcript)
{
	struct sha3pl_ml_dsa_44 *t = transcript;
	struct sha3pl_trial verifying = { t->public_key, t->signature };
	int err;

	err = sha3pl_try(dev, scheme, SHA3PL_OPERATION_KEYGEN,
			 (struct sha3pl_trial){ .results = t }) ?:
	      sha3pl_try(dev, scheme, SHA3PL_OPERATION_SIGN,
			 (struct sha3pl_trial){ .key = t->secret_key, .results = t->signature }) ?:
	      sha3pl_try(dev, scheme, SHA3PL_OPERATION_VERIFY_MU, verifying);
	if (err)
		return err;
	/* An engine that accepted every signature would pass all the above. */
	t->signature[0] ^= 1;
	verifying.verdict = SHA3PL_VERDICT_BAD_SIGNATURE;
	err = sha3pl_try(dev, scheme, SHA3PL_OPERATION_VERIFY_MU, verifying);
	t->signature[0] ^= 1;
	return err;
}

static int sha3pl_exercise_slh_dsa(struct sha3pl_dev *dev, u8 scheme, void *transcript)
{
	struct sha3pl_slh_dsa_128f *t = transcript;

	return sha3pl_try(dev, scheme, SHA3PL_OPERATION_WOTS_SIGN,
			  (struct sha3pl_trial){ .results = t->wots_signature }) ?:
	       sha3pl_try(dev, scheme, SHA3PL_OPERATION_FORS_ROOT,
			  (struct sha3pl_trial){ .results = t->fors_root }) ?:
	       sha3pl_try(dev, scheme, SHA3PL_OPERATION_XMSS_ROOT,
			  (struct sha3pl_trial){ .results = t->xmss_root });
}

/* ML-DSA's answer is liboqs's and OpenSSL's. SLH-DSA's is that of the microcode's interpreter. */
static const struct sha3pl_family sha3pl_signature_families[] = {
	{ "ML-DSA", GENMASK(SHA3PL_SCHEME_ML_DSA_87, SHA3PL_SCHEME_ML_DSA_44),
	  SHA3PL_SCHEME_ML_DSA_44, sha3pl_exercise_ml_dsa, sizeof(struct sha3pl_ml_dsa_44),
	  "2e323e974b447bd7830eab300c8d9706f990d175ddb71cb0246612596f6a490d" },
	{ "SLH-DSA", GENMASK(SHA3PL_SCHEME_SLH_DSA_256F, SHA3PL_SCHEME_SLH_DSA_128S),
	  SHA3PL_SCHEME_SLH_DSA_128F, sha3pl_exercise_slh_dsa, sizeof(struct sha3pl_slh_dsa_128f),
	  "99f9a7cc31d98aabb98d08216f660847ccc86c3a8e4050100c6457a98bd422ed" },
};

int sha3pl_check_signature_answers(struct sha3pl_dev *dev)
{
	return sha3pl_check_families(dev, sha3pl_signature_families,
				     ARRAY_SIZE(sha3pl_signature_families));
}
