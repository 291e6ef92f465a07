/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The lengths of a KEM job, and how one is written into a run. */
#ifndef SHA3PL_KEM_JOB_H
#define SHA3PL_KEM_JOB_H

#include <linux/kernel.h>
#include <linux/nospec.h>

#include "core/slice.h"
#include "engine/family.h"
#include "uapi/linux/sha3pl.h"

SHA3PL_SAME_IN_DESC(SCHEME_ML_KEM_512);
SHA3PL_SAME_IN_DESC(SCHEME_KYBER_1024);
SHA3PL_SAME_IN_DESC(SCHEME_NEWHOPE_512_CPA);
SHA3PL_SAME_IN_DESC(SCHEME_SABER_FIRE);
SHA3PL_SAME_IN_DESC(OPERATION_KEYGEN);
SHA3PL_SAME_IN_DESC(OPERATION_DECAPS);
SHA3PL_SAME_IN_DESC(VERDICT_OK);
SHA3PL_SAME_IN_DESC(VERDICT_BAD_KEY);

#define SHA3PL_KEM_SEED		32

struct sha3pl_kem_sizes {
	u16 public_key;
	u16 secret_key;
	u16 ciphertext;
	u16 keygen_seed;
	/* No operation takes more than about this, on the narrowest build. */
	u16 cycles;
};

/* Gives zeros for a number that is no KEM's. */
static inline const struct sha3pl_kem_sizes *sha3pl_kem_sizes(u8 scheme)
{
	static const struct sha3pl_kem_sizes sizes[] = {
		[SHA3PL_SCHEME_ML_KEM_512] = { 800, 1632, 768, 64, 4000 },
		[SHA3PL_SCHEME_ML_KEM_768] = { 1184, 2400, 1088, 64, 6000 },
		[SHA3PL_SCHEME_ML_KEM_1024] = { 1568, 3168, 1568, 64, 8000 },
		[SHA3PL_SCHEME_KYBER_512] = { 800, 1632, 768, 64, 4000 },
		[SHA3PL_SCHEME_KYBER_768] = { 1184, 2400, 1088, 64, 6000 },
		[SHA3PL_SCHEME_KYBER_1024] = { 1568, 3168, 1568, 64, 8000 },
		[SHA3PL_SCHEME_NEWHOPE_512_CPA] = { 928, 896, 1088, 32, 6000 },
		[SHA3PL_SCHEME_NEWHOPE_1024_CPA] = { 1824, 1792, 2176, 32, 12000 },
		[SHA3PL_SCHEME_NEWHOPE_512_CCA] = { 928, 1888, 1120, 64, 10000 },
		[SHA3PL_SCHEME_NEWHOPE_1024_CCA] = { 1824, 3680, 2208, 64, 20000 },
		[SHA3PL_SCHEME_SABER_LIGHT] = { 672, 1568, 736, 96, 6000 },
		[SHA3PL_SCHEME_SABER_MEDIUM] = { 992, 2304, 1088, 96, 10000 },
		[SHA3PL_SCHEME_SABER_FIRE] = { 1312, 3040, 1472, 96, 14000 },
	};
	size_t index = scheme < ARRAY_SIZE(sizes) ? scheme : 0;

	return &sizes[array_index_nospec(index, ARRAY_SIZE(sizes))];
}

/* One operation of one scheme. The lengths are those of struct sha3pl_kem_operands's table. */
struct sha3pl_kem_shape {
	u8 scheme;
	u8 operation;
	u16 cycles;
	u16 key_len;
	u16 in_len;
	u16 out_len;
	u16 shared_len;
	/* Of a new public key that is no part of its secret key. */
	u16 key_out_len;
};

/* For a valid scheme and operation. */
static inline struct sha3pl_kem_shape sha3pl_kem_shape(u8 scheme, u8 operation)
{
	const struct sha3pl_kem_sizes *sizes = sha3pl_kem_sizes(scheme);
	struct sha3pl_kem_shape shape = { scheme, operation, sizes->cycles };

	if (operation == SHA3PL_OPERATION_KEYGEN) {
		shape.in_len = sizes->keygen_seed;
		shape.out_len = sizes->secret_key;
		if (sizes->secret_key < sizes->public_key)
			shape.key_out_len = sizes->public_key;
		return shape;
	}
	shape.shared_len = SHA3PL_SHARED_SECRET_BYTES;
	if (operation == SHA3PL_OPERATION_ENCAPS) {
		shape.key_len = sizes->public_key;
		shape.in_len = SHA3PL_KEM_SEED;
		shape.out_len = sizes->ciphertext;
	} else {
		shape.key_len = sizes->secret_key;
		shape.in_len = sizes->ciphertext;
	}
	return shape;
}

/* The device writes the output, then such a key or the shared secret, and a byte of verdict. */
static inline u32 sha3pl_kem_result_len(const struct sha3pl_kem_shape *shape)
{
	return shape->out_len + shape->key_out_len + shape->shared_len + 1;
}

/* Where a job's key and input must be put, and its result's offset in the output buffer. */
struct sha3pl_kem_places {
	u8 *key;
	u8 *in;
	u32 result;
};

/* Adds a job of one descriptor, which the device reads soonest. @run must have room for it. */
static inline struct sha3pl_kem_places sha3pl_kem_add(struct sha3pl_run *run,
						      const struct sha3pl_kem_shape *shape)
{
	bool key_first = shape->operation == SHA3PL_OPERATION_ENCAPS;
	u32 len = shape->key_len + shape->in_len;
	struct sha3pl_slice slice;
	u8 *input;

	sha3pl_slice_open(&slice, run, SHA3PL_DESC_KEM, 0, len);
	slice.desc->scheme = shape->scheme;
	slice.desc->operation = shape->operation;
	run->cycles += shape->cycles;
	input = sha3pl_slice_add_copy(&slice, len);
	return (struct sha3pl_kem_places){
		.key = key_first ? input : input + shape->in_len,
		.in = key_first ? input + shape->key_len : input,
		.result = sha3pl_slice_set_output(&slice, sha3pl_kem_result_len(shape)),
	};
}

#endif
