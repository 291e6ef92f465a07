/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* What the shash and the ahash tell the crypto API alike. */
#ifndef SHA3PL_ALG_H
#define SHA3PL_ALG_H

#include <crypto/algapi.h>
#include <linux/module.h>

#include "sponge/software.h"

/* Both above ZynqMP's hard SHA3-384, at 300. */
#define SHA3PL_SHASH_PRIORITY	350
#define SHA3PL_AHASH_PRIORITY	400

static inline void sha3pl_describe_alg(struct crypto_alg *alg,
				       const struct sha3pl_function *function, const char *suffix)
{
	strscpy(alg->cra_name, function->name, sizeof(alg->cra_name));
	snprintf(alg->cra_driver_name, sizeof(alg->cra_driver_name), "%s-sha3pl%s", function->name,
		 suffix);
	/* SHAKE128's rate is over the cap. A block of 1 keeps hmac() from using a wrong one. */
	alg->cra_blocksize = function->rate <= MAX_ALGAPI_BLOCKSIZE ? function->rate : 1;
	alg->cra_flags = CRYPTO_ALG_KERN_DRIVER_ONLY;
	alg->cra_module = THIS_MODULE;
}

#endif
