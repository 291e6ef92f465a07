// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * The synchronous hashes. They run in any context, on any memory, and never
 * fail: after an error, algif_hash and libkcapi would report a wrong digest.
 */
#include <crypto/internal/hash.h>

#include "crypto/algorithms.h"
#include "sponge/step.h"

static struct shash_alg sha3pl_shashes[SHA3PL_FUNCTIONS];

static const struct sha3pl_function *sha3pl_shash_function(struct shash_desc *desc)
{
	return &sha3pl_functions[crypto_shash_alg(desc->tfm) - sha3pl_shashes];
}

static int sha3pl_shash_init(struct shash_desc *desc)
{
	sha3pl_sponge_init(shash_desc_ctx(desc), sha3pl_shash_function(desc));
	return 0;
}

static int sha3pl_shash_update(struct shash_desc *desc, const u8 *in, unsigned int len)
{
	sha3pl_step_through(shash_desc_ctx(desc), in, len, NULL, 0, false);
	return 0;
}

static int sha3pl_shash_finup(struct shash_desc *desc, const u8 *in, unsigned int len, u8 *digest)
{
	sha3pl_step_through(shash_desc_ctx(desc), in, len, digest,
			    crypto_shash_digestsize(desc->tfm), false);
	/* Wipes the state, and leaves a sponge that is safe for a careless caller to use. */
	return sha3pl_shash_init(desc);
}

static int sha3pl_shash_final(struct shash_desc *desc, u8 *digest)
{
	return sha3pl_shash_finup(desc, NULL, 0, digest);
}

static int sha3pl_shash_export(struct shash_desc *desc, void *out)
{
	const struct sha3pl_sponge *sponge = shash_desc_ctx(desc);

	memcpy(out, &sponge->state, sizeof(sponge->state));
	return 0;
}

static int sha3pl_shash_import(struct shash_desc *desc, const void *in)
{
	return sha3pl_sponge_import(shash_desc_ctx(desc), sha3pl_shash_function(desc), in);
}

int sha3pl_shash_register(void)
{
	int i;

	for (i = 0; i < SHA3PL_FUNCTIONS; i++) {
		struct shash_alg *alg = &sha3pl_shashes[i];

		*alg = (struct shash_alg){
			.init = sha3pl_shash_init,
			.update = sha3pl_shash_update,
			.final = sha3pl_shash_final,
			.finup = sha3pl_shash_finup,
			.export = sha3pl_shash_export,
			.import = sha3pl_shash_import,
#ifdef CRYPTO_AHASH_ALG_NO_EXPORT_CORE
			/* hmac() passes over a hash that lacks these. */
			.export_core = sha3pl_shash_export,
			.import_core = sha3pl_shash_import,
#endif
			.descsize = sizeof(struct sha3pl_sponge),
			.statesize = sizeof(struct sha3pl_state),
			.digestsize = sha3pl_functions[i].digest_size,
			.base.cra_priority = SHA3PL_SHASH_PRIORITY,
		};
		sha3pl_describe_alg(&alg->base, &sha3pl_functions[i], "-sync");
	}
	return crypto_register_shashes(sha3pl_shashes, SHA3PL_FUNCTIONS);
}

void sha3pl_shash_unregister(void)
{
	crypto_unregister_shashes(sha3pl_shashes, SHA3PL_FUNCTIONS);
}
