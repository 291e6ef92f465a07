// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * The asynchronous hashes. The device reads the request's own pages, one run at a
 * time. They never fail and never say EBUSY: what the device does not do,
 * software does.
 */
#include <crypto/internal/hash.h>
#include <linux/scatterlist.h>

#include "core/counters.h"
#include "core/pool.h"
#include "core/ring.h"
#include "crypto/algorithms.h"
#include "sponge/chain.h"
#include "sponge/step.h"

/* Up to this, copying the input costs less than mapping it. */
#define SHA3PL_AHASH_COPY_MAX	256
/* Bounds the time that a softirq spends on cache maintenance. */
#define SHA3PL_AHASH_RUN_MAX	SZ_256K

struct sha3pl_ahash_ctx {
	/* It has absorbed @done of the request's @total bytes. A run that fails leaves it so. */
	struct sha3pl_sponge sponge;
	u32 total;
	u32 done;
	bool final;
	/* The run in flight. */
	struct sha3pl_chain chain;
	u32 in_flight;
	u32 digest_offset;
};

static struct ahash_alg sha3pl_ahashes[SHA3PL_FUNCTIONS];

static const struct sha3pl_function *sha3pl_ahash_function(struct ahash_request *req)
{
	return &sha3pl_functions[__crypto_ahash_alg(req->base.tfm->__crt_alg) - sha3pl_ahashes];
}

static int sha3pl_ahash_init(struct ahash_request *req)
{
	struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);

	sha3pl_sponge_init(&ctx->sponge, sha3pl_ahash_function(req));
	return 0;
}

static void sha3pl_ahash_rest_in_software(struct ahash_request *req)
{
	struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);
	u32 skip = ctx->done, left = ctx->total - ctx->done;
	struct sg_mapping_iter iter;

	if (left) {
		sg_miter_start(&iter, req->src, sg_nents_for_len(req->src, ctx->total),
			       SG_MITER_ATOMIC | SG_MITER_FROM_SG);
		sg_miter_skip(&iter, skip);
		while (left && sg_miter_next(&iter)) {
			u32 len = min_t(size_t, iter.length, left);

			sha3pl_sponge_absorb(&ctx->sponge, iter.addr, len);
			left -= len;
		}
		sg_miter_stop(&iter);
	}
	if (ctx->final) {
		sha3pl_sponge_finish(&ctx->sponge);
		sha3pl_sponge_squeeze(&ctx->sponge, req->result,
				      sha3pl_ahash_function(req)->digest_size);
		sha3pl_ahash_init(req);
	}
}

static void sha3pl_ahash_fall_back(struct ahash_request *req)
{
	sha3pl_count(SHA3PL_FALLBACKS, 1);
	sha3pl_ahash_rest_in_software(req);
}

/* Adds as much of the input as the run takes. */
static int sha3pl_ahash_map_input(struct ahash_request *req, struct sha3pl_run *run)
{
	struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);
	const u32 wanted = min_t(u32, ctx->total - ctx->done, SHA3PL_AHASH_RUN_MAX);
	/* A local copy can stay in registers, which matters as the loop runs for every page. */
	struct sha3pl_chain chain = ctx->chain;
	struct scatterlist *sg = req->src;
	u32 skip = ctx->done, left = wanted;

	while (left && run->desc_count < SHA3PL_RUN_DESCS) {
		dma_addr_t addr;
		u32 len;

		/* A run holds so few slices here that there is always room for their states. */
		if (!chain.slice.budget) {
			sha3pl_chain_save(&chain);
			sha3pl_chain_resume(&chain, run);
		}
		for (; skip >= sg->length; sg = sg_next(sg))
			skip -= sg->length;
		len = min3(chain.slice.budget, left,
			   min_t(u32, sg->length - skip, SHA3PL_MAX_MAPPING));
		if (sha3pl_run_map(run, sg_page(sg), sg->offset + skip, len, &addr))
			return -ENOMEM;
		sha3pl_slice_add_input(&chain.slice, addr, len);
		skip += len;
		left -= len;
	}
	ctx->chain = chain;
	ctx->in_flight = wanted - left;
	return 0;
}

static bool sha3pl_ahash_run_ends_hash(const struct sha3pl_ahash_ctx *ctx)
{
	return ctx->final && ctx->done + ctx->in_flight == ctx->total;
}

static int sha3pl_ahash_fill_run(struct ahash_request *req, struct sha3pl_run *run)
{
	struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);
	u32 left = ctx->total - ctx->done;

	sha3pl_chain_begin(&ctx->chain, run, ctx->sponge.rate, ctx->sponge.pad,
			   sha3pl_sponge_to_load(&ctx->sponge));
	ctx->in_flight = 0;
	if (left > SHA3PL_AHASH_COPY_MAX) {
		int err = sha3pl_ahash_map_input(req, run);

		if (err)
			return err;
	} else if (left) {
		sg_pcopy_to_buffer(req->src, sg_nents_for_len(req->src, ctx->total),
				   sha3pl_slice_add_copy(&ctx->chain.slice, left), left, ctx->done);
		ctx->in_flight = left;
	}

	if (sha3pl_ahash_run_ends_hash(ctx)) {
		u32 size = sha3pl_ahash_function(req)->digest_size;

		/* A digest costs no further permutation, so it needs no budget. */
		sha3pl_chain_finish(&ctx->chain);
		ctx->digest_offset = sha3pl_slice_set_output(&ctx->chain.slice, size);
	} else {
		sha3pl_chain_save(&ctx->chain);
	}
	return 0;
}

static void sha3pl_ahash_run_ended(struct sha3pl_run *run);

/* Returns 0 if the request is done. After -EINPROGRESS, @req may already have been freed. */
static int sha3pl_ahash_advance(struct ahash_request *req, gfp_t gfp)
{
	struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);
	u32 left = ctx->total - ctx->done;
	struct sha3pl_run *run;

	if (!ctx->final && !sha3pl_sponge_fills_block(&ctx->sponge, left)) {
		sha3pl_ahash_rest_in_software(req);
		return 0;
	}
	run = sha3pl_pool_get(NULL, gfp, SHA3PL_POOL_FOR_CRYPTO);
	if (!IS_ERR(run)) {
		run->callback = sha3pl_ahash_run_ended;
		run->owner = req;
		if (!sha3pl_ahash_fill_run(req, run) &&
		    !sha3pl_ring_submit(run, sha3pl_ring_for(left / ctx->sponge.rate), false))
			return -EINPROGRESS;
		sha3pl_pool_put(run);
	}
	sha3pl_ahash_fall_back(req);
	return 0;
}

static void sha3pl_ahash_run_ended(struct sha3pl_run *run)
{
	struct ahash_request *req = run->owner;
	struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);
	bool failed = run->status, ends_hash = sha3pl_ahash_run_ends_hash(ctx);

	/* The result may overlap the input, so the input is unmapped before it is written. */
	sha3pl_run_release_input(run);
	if (!failed && ends_hash) {
		memcpy(req->result, run->out.cpu + ctx->digest_offset,
		       sha3pl_ahash_function(req)->digest_size);
		sha3pl_ahash_init(req);
	} else if (!failed) {
		sha3pl_chain_read_state(&ctx->chain, &ctx->sponge.state);
		ctx->sponge.started = true;
		ctx->done += ctx->in_flight;
	}
	sha3pl_pool_put(run);

	if (failed)
		sha3pl_ahash_fall_back(req);
	else if (!ends_hash && sha3pl_ahash_advance(req, GFP_ATOMIC))
		return;
	ahash_request_complete(req, 0);
}

static int sha3pl_ahash_start(struct ahash_request *req, u32 len, bool final)
{
	struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);
	bool may_sleep = req->base.flags & CRYPTO_TFM_REQ_MAY_SLEEP;

#ifdef CRYPTO_ALG_REQ_VIRT
	/* It may be stack or vmalloc memory, which DMA cannot use. */
	if (ahash_request_isvirt(req)) {
		sha3pl_step_through(&ctx->sponge, req->svirt, len, final ? req->result : NULL,
				    sha3pl_ahash_function(req)->digest_size, may_sleep);
		return final ? sha3pl_ahash_init(req) : 0;
	}
#endif
	if (len && sg_nents_for_len(req->src, len) < 0)
		return -EINVAL;
	ctx->total = len;
	ctx->done = 0;
	ctx->final = final;
	/* dm-verity hashes in the middle of block I/O, so an allocation here must start none. */
	return sha3pl_ahash_advance(req, may_sleep ? GFP_NOIO : GFP_ATOMIC);
}

static int sha3pl_ahash_update(struct ahash_request *req)
{
	return sha3pl_ahash_start(req, req->nbytes, false);
}

static int sha3pl_ahash_final(struct ahash_request *req)
{
	return sha3pl_ahash_start(req, 0, true);
}

static int sha3pl_ahash_finup(struct ahash_request *req)
{
	return sha3pl_ahash_start(req, req->nbytes, true);
}

static int sha3pl_ahash_digest(struct ahash_request *req)
{
	sha3pl_ahash_init(req);
	return sha3pl_ahash_finup(req);
}

static int sha3pl_ahash_export(struct ahash_request *req, void *out)
{
	const struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);

	memcpy(out, &ctx->sponge.state, sizeof(ctx->sponge.state));
	return 0;
}

static int sha3pl_ahash_import(struct ahash_request *req, const void *in)
{
	struct sha3pl_ahash_ctx *ctx = ahash_request_ctx(req);

	return sha3pl_sponge_import(&ctx->sponge, sha3pl_ahash_function(req), in);
}

static int sha3pl_ahash_init_tfm(struct crypto_ahash *tfm)
{
	crypto_ahash_set_reqsize(tfm, sizeof(struct sha3pl_ahash_ctx));
	return 0;
}

int sha3pl_ahash_register(void)
{
	int i;

	for (i = 0; i < SHA3PL_FUNCTIONS; i++) {
		struct ahash_alg *alg = &sha3pl_ahashes[i];

		*alg = (struct ahash_alg){
			.init = sha3pl_ahash_init,
			.update = sha3pl_ahash_update,
			.final = sha3pl_ahash_final,
			.finup = sha3pl_ahash_finup,
			.digest = sha3pl_ahash_digest,
			.export = sha3pl_ahash_export,
			.import = sha3pl_ahash_import,
			.init_tfm = sha3pl_ahash_init_tfm,
			.halg.statesize = sizeof(struct sha3pl_state),
			.halg.digestsize = sha3pl_functions[i].digest_size,
			.halg.base.cra_priority = SHA3PL_AHASH_PRIORITY,
		};
		sha3pl_describe_alg(&alg->halg.base, &sha3pl_functions[i], "");
		alg->halg.base.cra_flags |= CRYPTO_ALG_ASYNC;
#ifdef CRYPTO_ALG_REQ_VIRT
		alg->halg.base.cra_flags |= CRYPTO_ALG_REQ_VIRT;
#endif
#ifdef CRYPTO_ALG_NO_FALLBACK
		/* Otherwise the kernel looks for a software fallback, and has none for SHAKE. */
		alg->halg.base.cra_flags |= CRYPTO_ALG_NO_FALLBACK;
#endif
	}
	return crypto_register_ahashes(sha3pl_ahashes, SHA3PL_FUNCTIONS);
}

void sha3pl_ahash_unregister(void)
{
	crypto_unregister_ahashes(sha3pl_ahashes, SHA3PL_FUNCTIONS);
}
