// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/export.h>
#include <linux/gfp.h>

#include "core/counters.h"
#include "core/device.h"
#include "core/pool.h"
#include "core/ring.h"
#include "core/wait.h"
#include "sponge/chain.h"
#include "sponge/step.h"

/*
 * If this many callers have given up spinning and their runs have still not
 * ended, the next would time out too, so it goes straight to software.
 */
#define SHA3PL_MAX_ABANDONED	4

void sha3pl_step_in_software(struct sha3pl_sponge *sponge, const struct sha3pl_step *step)
{
	sha3pl_sponge_absorb(sponge, step->in, step->in_len);
	if (step->finish)
		sha3pl_sponge_finish(sponge);
	sha3pl_sponge_squeeze(sponge, step->out, step->out_len);
}

/*
 * Changes neither the sponge nor the output unless it succeeds. @dev is NULL,
 * except to test a device that is not yet on offer.
 */
int sha3pl_step_on_device(struct sha3pl_dev *dev, struct sha3pl_sponge *sponge,
			  const struct sha3pl_step *step)
{
	struct sha3pl_chain chain;
	struct sha3pl_run *run;
	u32 out_offset = 0;
	int err;

	if (WARN_ON_ONCE(step->in_len > SHA3PL_STEP_MAX || step->out_len > SHA3PL_STEP_MAX))
		return -EMSGSIZE;
	/* dm-verity hashes in the middle of block I/O, so an allocation here must start none. */
	run = sha3pl_pool_get(dev, step->may_sleep ? GFP_NOIO : GFP_ATOMIC,
			      dev ? SHA3PL_POOL_FOR_ALL : SHA3PL_POOL_FOR_CRYPTO);
	if (IS_ERR(run))
		return PTR_ERR(run);
	if (!step->may_sleep && atomic_read(&run->dev->abandoned) >= SHA3PL_MAX_ABANDONED) {
		sha3pl_pool_put(run);
		return -EBUSY;
	}

	run->is_check = dev;
	sha3pl_chain_begin(&chain, run, sponge->rate, sponge->pad, sha3pl_sponge_to_load(sponge));
	if (step->in_len)
		memcpy(sha3pl_slice_add_copy(&chain.slice, step->in_len), step->in, step->in_len);
	if (step->finish)
		sha3pl_chain_finish(&chain);
	if (step->out_len)
		out_offset = sha3pl_slice_set_output(&chain.slice, step->out_len);
	if (!step->last)
		sha3pl_chain_save(&chain);

	err = sha3pl_ring_submit(run, SHA3PL_RING_SHORT, false);
	if (!err)
		err = step->may_sleep ? sha3pl_wait(run) : sha3pl_spin(run);
	if (err == -ETIMEDOUT)
		return err;
	if (!err && step->out_len)
		memcpy(step->out, run->out.cpu + out_offset, step->out_len);
	if (!err && !step->last) {
		sha3pl_chain_read_state(&chain, &sponge->state);
		sponge->started = true;
	}
	sha3pl_pool_put(run);
	return err;
}

static bool sha3pl_step_permutes(const struct sha3pl_sponge *sponge, const struct sha3pl_step *step)
{
	if (sponge->state.squeezing)
		return step->out_len > sponge->rate - sponge->state.position;
	return step->finish || sha3pl_sponge_fills_block(sponge, step->in_len);
}

/* Always does the step. Returns false if software had to stand in for the device. */
bool sha3pl_step(struct sha3pl_sponge *sponge, const struct sha3pl_step *step)
{
	bool permutes = sha3pl_step_permutes(sponge, step);

	if (permutes && !sha3pl_step_on_device(NULL, sponge, step))
		return true;
	if (permutes)
		sha3pl_count(SHA3PL_FALLBACKS, 1);
	sha3pl_step_in_software(sponge, step);
	return !permutes;
}
EXPORT_SYMBOL_GPL(sha3pl_step);

/* Absorbs any length. With a @digest, also ends the hash. */
void sha3pl_step_through(struct sha3pl_sponge *sponge, const u8 *in, unsigned int len, u8 *digest,
			 unsigned int digest_size, bool may_sleep)
{
	bool use_device = true;

	do {
		struct sha3pl_step step = {
			.in = in,
			.in_len = min_t(u32, len, SHA3PL_STEP_MAX),
			.may_sleep = may_sleep,
		};

		in += step.in_len;
		len -= step.in_len;
		if (digest && !len) {
			step.finish = true;
			step.last = true;
			step.out = digest;
			step.out_len = digest_size;
		}
		/* After one failure software does the rest, or each step would wait in turn. */
		if (use_device)
			use_device = sha3pl_step(sponge, &step);
		else
			sha3pl_step_in_software(sponge, &step);
	} while (len);
}
