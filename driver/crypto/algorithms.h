/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The crypto API's algorithms: what the shash and the ahash have in common. */
#ifndef SHA3PL_CRYPTO_ALGORITHMS_H
#define SHA3PL_CRYPTO_ALGORITHMS_H

#include <crypto/algapi.h>
#include <linux/module.h>

#include "sponge/software.h"

/* Both are above 300, so that they are chosen before the ZynqMP's own SHA3-384 unit. */
#define SHA3PL_SHASH_PRIORITY	350
#define SHA3PL_AHASH_PRIORITY	400

static inline void sha3pl_describe_alg(struct crypto_alg *alg,
				       const struct sha3pl_function *function, const char *suffix)
{
	strscpy(alg->cra_name, function->name, sizeof(alg->cra_name));
	snprintf(alg->cra_driver_name, sizeof(alg->cra_driver_name), "%s-sha3pl%s", function->name,
		 suffix);
	/*
	 * SHAKE128's rate is larger than the API allows a block to be. Declaring 1
	 * makes hmac() refuse it, where another size would give a wrong MAC.
	 */
	alg->cra_blocksize = function->rate <= MAX_ALGAPI_BLOCKSIZE ? function->rate : 1;
	alg->cra_flags = CRYPTO_ALG_KERN_DRIVER_ONLY;
	alg->cra_module = THIS_MODULE;
}

int sha3pl_shash_register(void);
void sha3pl_shash_unregister(void);
int sha3pl_ahash_register(void);
void sha3pl_ahash_unregister(void);

#endif
