/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* A hash in progress, and the software that can finish any of them. */
#ifndef SHA3PL_SPONGE_H
#define SHA3PL_SPONGE_H

#include <linux/types.h>

#include "uapi/linux/sha3pl.h"

#define SHA3PL_FUNCTIONS	6

struct sha3pl_function {
	const char *name;
	u8 rate;
	u8 pad;
	/* For SHAKE, the fixed length that the crypto API gives. */
	u8 digest_size;
	bool extendable;
};

extern const struct sha3pl_function sha3pl_functions[SHA3PL_FUNCTIONS];

/* It holds no pointer, because the crypto API copies it with memcpy(). */
struct sha3pl_sponge {
	union {
		struct sha3pl_state state;
		__le64 lanes[SHA3PL_STATE_BYTES / 8];
	};
	u8 rate;
	u8 pad;
	/* While this is false the state is zero, and a job need not load it. */
	bool started;
};

const struct sha3pl_function *sha3pl_function_by_name(const char *name);

void sha3pl_sponge_init(struct sha3pl_sponge *sponge, const struct sha3pl_function *function);
int sha3pl_sponge_import(struct sha3pl_sponge *sponge, const struct sha3pl_function *function,
			 const void *exported);
void sha3pl_sponge_permute(struct sha3pl_sponge *sponge);
void sha3pl_sponge_absorb(struct sha3pl_sponge *sponge, const u8 *in, size_t len);
void sha3pl_sponge_finish(struct sha3pl_sponge *sponge);
void sha3pl_sponge_squeeze(struct sha3pl_sponge *sponge, u8 *out, size_t len);

static inline bool sha3pl_sponge_fills_block(const struct sha3pl_sponge *sponge, size_t len)
{
	return len >= sponge->rate - sponge->state.position;
}

static inline const struct sha3pl_state *sha3pl_sponge_to_load(const struct sha3pl_sponge *sponge)
{
	return sponge->started ? &sponge->state : NULL;
}

#endif
