/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * A step is one synchronous piece of a hash of kernel memory. Its bytes are
 * copied through a run's own buffers, so they may be anywhere, even on a stack.
 */
#ifndef SHA3PL_STEP_H
#define SHA3PL_STEP_H

#include <linux/sizes.h>

#include "sponge/software.h"

/* The most bytes into or out of one step. At any FIPS 202 rate, that suits the short ring. */
#define SHA3PL_STEP_MAX		SZ_8K

struct sha3pl_dev;

/* Absorbs, pads if @finish, and squeezes. The buffers may overlap. */
struct sha3pl_step {
	const u8 *in;
	u8 *out;
	u32 in_len;
	u32 out_len;
	bool finish;
	/* The sponge is not wanted afterwards. */
	bool last;
	bool may_sleep;
};

void sha3pl_step_in_software(struct sha3pl_sponge *sponge, const struct sha3pl_step *step);
int sha3pl_step_on_device(struct sha3pl_dev *dev, struct sha3pl_sponge *sponge,
			  const struct sha3pl_step *step);
bool sha3pl_step(struct sha3pl_sponge *sponge, const struct sha3pl_step *step);
void sha3pl_step_through(struct sha3pl_sponge *sponge, const u8 *in, unsigned int len, u8 *digest,
			 unsigned int digest_size, bool may_sleep);

#endif
