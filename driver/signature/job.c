// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/kernel.h>

#include "core/slice.h"
#include "engine/family.h"
#include "signature/job.h"
#include "uapi/linux/sha3pl.h"

SHA3PL_SAME_IN_DESC(SCHEME_ML_DSA_44);
SHA3PL_SAME_IN_DESC(SCHEME_SLH_DSA_256F);
SHA3PL_SAME_IN_DESC(OPERATION_SIGN);
SHA3PL_SAME_IN_DESC(OPERATION_XMSS_ROOT);
SHA3PL_SAME_IN_DESC(VERDICT_BAD_SIGNATURE);
SHA3PL_SAME_IN_DESC(VERDICT_AGAIN);

/* The engine's lengths are multiples of this. */
#define SHA3PL_CELL		16
#define SHA3PL_DSA_SEED		32
#define SHA3PL_DSA_MU		64
#define SHA3PL_ADDRESS		32
#define SHA3PL_CHAIN_STEPS	15

/* The tables' cycles are those of a port this wide. The engine's width goes with the port's. */
#define SHA3PL_WIDEST_PORT	16
#define SHA3PL_TREE_HASH_CYCLES	14
/* A short hash may have to wait for a whole job, so signing gets the attempts that fit in this. */
#define SHA3PL_SIGNING_CYCLES	44000

/* FIPS 204, tables 1 and 2. */
static const struct sha3pl_lattice {
	u16 public_key, secret_key, signature;
	u8 columns;
	/* For key generation or verification; to start signing; and at most for an attempt. */
	u16 cycles, setup_cycles, attempt_cycles;
} sha3pl_lattices[] = {
	{ 1312, 2560, 2420, 4, 3800, 2500, 5800 },
	{ 1952, 4032, 3309, 5, 6200, 4000, 7200 },
	{ 2592, 4896, 4627, 7, 9800, 6500, 10500 },
};

/* FIPS 205, table 2, and the programmer's guide's t and b. */
static const struct sha3pl_forest {
	u8 n, xmss_height, a, k, t, b;
} sha3pl_forests[] = {
	{ 16, 9, 12, 14, 3, 6 }, { 16, 3, 6, 33, 3, 6 },
	{ 24, 9, 14, 17, 3, 5 }, { 24, 3, 8, 33, 3, 5 },
	{ 32, 8, 14, 22, 4, 6 }, { 32, 4, 9, 35, 4, 5 },
};

static bool sha3pl_lattice_shape(struct sha3pl_signature_shape *shape, u32 slowness)
{
	const struct sha3pl_lattice *set =
		&sha3pl_lattices[shape->scheme - SHA3PL_SCHEME_ML_DSA_44];
	int spare = SHA3PL_SIGNING_CYCLES / slowness - set->setup_cycles;

	shape->cycles = set->cycles;
	switch (shape->operation) {
	case SHA3PL_OPERATION_KEYGEN:
		shape->in_len = SHA3PL_DSA_SEED;
		shape->public_key_len = set->public_key;
		shape->out_len = set->secret_key;
		return true;
	case SHA3PL_OPERATION_SIGN:
		shape->key_len = set->secret_key;
		shape->in_len = SHA3PL_DSA_MU + SHA3PL_DSA_SEED;
		shape->out_len = set->signature;
		shape->attempts = max(spare / set->attempt_cycles, 1);
		shape->nonce_step = set->columns;
		shape->cycles = set->setup_cycles + shape->attempts * set->attempt_cycles;
		return true;
	case SHA3PL_OPERATION_VERIFY:
	case SHA3PL_OPERATION_VERIFY_MU:
		shape->key_len = set->public_key;
		shape->signature_len = set->signature;
		shape->in_len = shape->operation == SHA3PL_OPERATION_VERIFY ? SHA3PL_MAX_VERIFIED :
									      SHA3PL_DSA_MU;
		return true;
	}
	return false;
}

static bool sha3pl_forest_shape(struct sha3pl_signature_shape *shape)
{
	const struct sha3pl_forest *set =
		&sha3pl_forests[shape->scheme - SHA3PL_SCHEME_SLH_DSA_128S];
	u32 value = ALIGN(set->n, SHA3PL_CELL), chains = 2 * set->n + 3;
	u32 addresses = 1, values_in = 1, values_out = 1, hashes;

	switch (shape->operation) {
	case SHA3PL_OPERATION_WOTS_LEAF:
		hashes = chains * (1 + SHA3PL_CHAIN_STEPS);
		break;
	case SHA3PL_OPERATION_WOTS_SIGN:
		values_in = 2;
		values_out = chains;
		hashes = chains * (1 + SHA3PL_CHAIN_STEPS);
		break;
	case SHA3PL_OPERATION_TREE:
		values_in = BIT(set->t);
		values_out = values_in - 1;
		hashes = 2 * values_in;
		break;
	case SHA3PL_OPERATION_FORS_TREE:
		values_out = (2 << set->b) - 1;
		fallthrough;
	case SHA3PL_OPERATION_FORS_ROOT:
		hashes = 3 << set->b;
		break;
	case SHA3PL_OPERATION_FORS_KEY:
		addresses = set->k;
		values_in = set->k * (set->a + 1);
		hashes = values_in;
		break;
	case SHA3PL_OPERATION_XMSS_ROOT:
		addresses = 2;
		values_in = chains + set->xmss_height + 1;
		shape->chained_len = value;
		hashes = chains * SHA3PL_CHAIN_STEPS;
		break;
	default:
		return false;
	}
	/* PK.seed comes first. */
	shape->in_len = value + addresses * SHA3PL_ADDRESS + values_in * value;
	shape->out_len = values_out * value;
	shape->cycles = hashes * SHA3PL_TREE_HASH_CYCLES;
	return true;
}

/* Returns false if there is no such job. Only its attempts and cycles depend on @data_bytes. */
bool sha3pl_signature_shape(struct sha3pl_signature_shape *shape, u8 scheme, u8 operation,
			    u32 data_bytes)
{
	u32 slowness = data_bytes < SHA3PL_WIDEST_PORT ? 2 : 1;
	bool exists;

	*shape = (struct sha3pl_signature_shape){ scheme, operation };
	if (scheme < SHA3PL_SCHEME_ML_DSA_44 || scheme > SHA3PL_SCHEME_SLH_DSA_256F)
		return false;
	exists = scheme < SHA3PL_SCHEME_SLH_DSA_128S ? sha3pl_lattice_shape(shape, slowness) :
						       sha3pl_forest_shape(shape);
	shape->cycles *= slowness;
	return exists;
}

/* What the device reads besides the job's own input. */
static u32 sha3pl_operands_len(const struct sha3pl_signature_shape *shape)
{
	return shape->key_len + ALIGN(shape->signature_len, SHA3PL_CELL) +
	       (shape->attempts ? SHA3PL_CELL : 0);
}

/* What it writes before the verdict. */
static u32 sha3pl_results_len(const struct sha3pl_signature_shape *shape)
{
	return shape->public_key_len + ALIGN(shape->out_len, SHA3PL_CELL);
}

struct sha3pl_room sha3pl_signature_room(const struct sha3pl_signature_shape *shape)
{
	return (struct sha3pl_room){
		.descs = shape->chained_len ? 2 : 1,
		.in = sha3pl_operands_len(shape) + shape->in_len,
		.out = ALIGN(sha3pl_results_len(shape) + 1, SHA3PL_DESC_ALIGN),
	};
}

/**
 * sha3pl_signature_add() - adds a job
 * @run: has the job's room
 * @shape: its operation
 * @in_len: the length of its own input
 * @round: for SIGN, how many jobs came before it
 * @earlier: if @in_len leaves the last value out, where the job before writes it
 *
 * Return: where its parts go.
 */
struct sha3pl_signature_places sha3pl_signature_add(struct sha3pl_run *run,
						    const struct sha3pl_signature_shape *shape,
						    u32 in_len, u32 round, dma_addr_t earlier)
{
	bool chained = shape->chained_len && in_len != shape->in_len;
	u32 len = sha3pl_operands_len(shape) + in_len;
	struct sha3pl_signature_places at;
	struct sha3pl_slice slice;

	/* A fence also keeps a second long job out of the device, so a short one waits less. */
	sha3pl_slice_open(&slice, run, SHA3PL_DESC_SIGNATURE,
			  chained || shape->attempts ? SHA3PL_DESC_FENCE : 0, U32_MAX);
	slice.desc->scheme = shape->scheme;
	slice.desc->operation = shape->operation;
	run->cycles += shape->cycles;
	at.key = sha3pl_slice_add_copy(&slice, len);
	at.signature = at.key + shape->key_len;
	at.in = at.signature + ALIGN(shape->signature_len, SHA3PL_CELL);
	if (chained)
		sha3pl_slice_add_input(&slice, earlier, shape->chained_len);
	if (shape->attempts) {
		u32 nonce = round * shape->attempts * shape->nonce_step;
		u8 *control = at.in + in_len;

		control[0] = nonce;
		control[1] = nonce >> 8;
		control[2] = shape->attempts;
	}
	at.result = sha3pl_slice_set_output(&slice, sha3pl_results_len(shape) + 1);
	at.verdict = at.result + sha3pl_results_len(shape);
	return at;
}
