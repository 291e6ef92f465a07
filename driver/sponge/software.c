// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * The software sponge. It only takes in partial blocks, and finishes a hash when
 * the device cannot, so it is written to be small rather than fast.
 */
#include <crypto/algapi.h>
#include <linux/bitops.h>
#include <linux/export.h>
#include <linux/kernel.h>
#include <linux/string.h>

#include "sponge/software.h"

const struct sha3pl_function sha3pl_functions[SHA3PL_FUNCTIONS] = {
	{ "sha3-224", .rate = 144, .pad = 0x06, .digest_size = 28 },
	{ "sha3-256", .rate = 136, .pad = 0x06, .digest_size = 32 },
	{ "sha3-384", .rate = 104, .pad = 0x06, .digest_size = 48 },
	{ "sha3-512", .rate = 72, .pad = 0x06, .digest_size = 64 },
	{ "shake128", .rate = 168, .pad = 0x1f, .digest_size = 32, .extendable = true },
	{ "shake256", .rate = 136, .pad = 0x1f, .digest_size = 64, .extendable = true },
};

/* Takes a function's name, or the driver name of its ahash. */
const struct sha3pl_function *sha3pl_function_by_name(const char *name)
{
	int i;

	for (i = 0; i < SHA3PL_FUNCTIONS; i++) {
		size_t len = str_has_prefix(name, sha3pl_functions[i].name);

		if (len && (!name[len] || !strcmp(name + len, "-sha3pl")))
			return &sha3pl_functions[i];
	}
	return NULL;
}
EXPORT_SYMBOL_GPL(sha3pl_function_by_name);

static void sha3pl_theta(u64 *a)
{
	u64 parity[5];
	int x, y;

	for (x = 0; x < 5; x++)
		parity[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
	for (x = 0; x < 5; x++) {
		u64 effect = parity[(x + 4) % 5] ^ rol64(parity[(x + 1) % 5], 1);

		for (y = 0; y < 25; y += 5)
			a[x + y] ^= effect;
	}
	memzero_explicit(parity, sizeof(parity));
}

/* Pi moves the lanes along the same cycle on which FIPS 202 defines rho's offsets. */
static void sha3pl_rho_pi(u64 *a)
{
	unsigned int x = 1, y = 0, offset = 0, t;
	u64 moving = a[1];

	for (t = 1; t <= 24; t++) {
		unsigned int next_y = (2 * x + 3 * y) % 5;

		x = y;
		y = next_y;
		offset += t;
		moving = rol64(moving, offset % 64);
		swap(moving, a[x + 5 * y]);
	}
}

static void sha3pl_chi(u64 *row)
{
	u64 first = row[0], second = row[1];

	row[0] ^= ~row[1] & row[2];
	row[1] ^= ~row[2] & row[3];
	row[2] ^= ~row[3] & row[4];
	row[3] ^= ~row[4] & first;
	row[4] ^= ~first & second;
}

void sha3pl_sponge_permute(struct sha3pl_sponge *sponge)
{
	unsigned int lfsr = 1;
	int round, i;
	u64 a[25];

	for (i = 0; i < 25; i++)
		a[i] = le64_to_cpu(sponge->lanes[i]);
	for (round = 0; round < 24; round++) {
		sha3pl_theta(a);
		sha3pl_rho_pi(a);
		for (i = 0; i < 25; i += 5)
			sha3pl_chi(a + i);
		/* Iota. Its constant comes bit by bit from FIPS 202's shift register. */
		for (i = 0; i < 7; i++) {
			a[0] ^= (u64)(lfsr & 1) << ((1 << i) - 1);
			lfsr = (lfsr << 1) ^ (lfsr & 0x80 ? 0x171 : 0);
		}
	}
	for (i = 0; i < 25; i++)
		sponge->lanes[i] = cpu_to_le64(a[i]);
	memzero_explicit(a, sizeof(a));
	sponge->state.position = 0;
}

void sha3pl_sponge_init(struct sha3pl_sponge *sponge, const struct sha3pl_function *function)
{
	memset(sponge, 0, sizeof(*sponge));
	sponge->rate = function->rate;
	sponge->pad = function->pad;
}
EXPORT_SYMBOL_GPL(sha3pl_sponge_init);

/* The exported form is a struct sha3pl_state, at any alignment. */
int sha3pl_sponge_import(struct sha3pl_sponge *sponge, const struct sha3pl_function *function,
			 const void *exported)
{
	const struct sha3pl_state *state = exported;

	if (state->squeezing || state->position >= function->rate)
		return -EINVAL;
	sha3pl_sponge_init(sponge, function);
	sponge->state = *state;
	sponge->started = true;
	return 0;
}

void sha3pl_sponge_absorb(struct sha3pl_sponge *sponge, const u8 *in, size_t len)
{
	struct sha3pl_state *state = &sponge->state;

	while (len) {
		size_t n = min_t(size_t, len, sponge->rate - state->position);

		crypto_xor(state->bytes + state->position, in, n);
		sponge->started = true;
		state->position += n;
		in += n;
		len -= n;
		if (state->position == sponge->rate)
			sha3pl_sponge_permute(sponge);
	}
}

void sha3pl_sponge_finish(struct sha3pl_sponge *sponge)
{
	sponge->state.bytes[sponge->state.position] ^= sponge->pad;
	sponge->state.bytes[sponge->rate - 1] ^= 0x80;
	sha3pl_sponge_permute(sponge);
	sponge->state.squeezing = 1;
	sponge->started = true;
}

void sha3pl_sponge_squeeze(struct sha3pl_sponge *sponge, u8 *out, size_t len)
{
	struct sha3pl_state *state = &sponge->state;

	while (len) {
		size_t n;

		if (state->position == sponge->rate)
			sha3pl_sponge_permute(sponge);
		n = min_t(size_t, len, sponge->rate - state->position);
		memcpy(out, state->bytes + state->position, n);
		state->position += n;
		out += n;
		len -= n;
	}
}
