/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The lengths of a KEM job, and how one is written into a run. */
#ifndef SHA3PL_KEM_JOB_H
#define SHA3PL_KEM_JOB_H

#include "core/slice.h"
#include "engine/family.h"
#include "uapi/linux/sha3pl.h"

SHA3PL_SAME_IN_DESC(SCHEME_ML_KEM_512);
SHA3PL_SAME_IN_DESC(SCHEME_KYBER_1024);
SHA3PL_SAME_IN_DESC(OPERATION_KEYGEN);
SHA3PL_SAME_IN_DESC(OPERATION_DECAPS);
SHA3PL_SAME_IN_DESC(VERDICT_OK);
SHA3PL_SAME_IN_DESC(VERDICT_BAD_KEY);

#define SHA3PL_KEM_SEED		32
#define SHA3PL_KEM_SIZES	3
/* For each row of the matrix, no operation takes more than about this, on the narrowest build. */
#define SHA3PL_KEM_ROW_CYCLES	2000

/* One operation of one scheme. The lengths are those of struct sha3pl_kem_operands's table. */
struct sha3pl_kem_shape {
	u8 scheme;
	u8 operation;
	u16 cycles;
	u16 key_len;
	u16 in_len;
	u16 out_len;
	u16 shared_len;
};

/* For a valid scheme and operation. */
static inline struct sha3pl_kem_shape sha3pl_kem_shape(u8 scheme, u8 operation)
{
	/* FIPS 203's k. Each family's schemes are numbered from the smallest up. */
	u16 rank = 2 + (scheme - 1U) % SHA3PL_KEM_SIZES;
	u16 public_key = 384 * rank + 32, secret_key = 768 * rank + 96;
	u16 ciphertext = rank == 4 ? 1568 : 320 * rank + 128;
	struct sha3pl_kem_shape shape = { scheme, operation, rank * SHA3PL_KEM_ROW_CYCLES };

	if (operation == SHA3PL_OPERATION_KEYGEN) {
		shape.in_len = 2 * SHA3PL_KEM_SEED;
		shape.out_len = secret_key;
		return shape;
	}
	shape.shared_len = SHA3PL_SHARED_SECRET_BYTES;
	if (operation == SHA3PL_OPERATION_ENCAPS) {
		shape.key_len = public_key;
		shape.in_len = SHA3PL_KEM_SEED;
		shape.out_len = ciphertext;
	} else {
		shape.key_len = secret_key;
		shape.in_len = ciphertext;
	}
	return shape;
}

/* The device writes the output, then the shared secret, and then one byte of verdict. */
static inline u32 sha3pl_kem_result_len(const struct sha3pl_kem_shape *shape)
{
	return shape->out_len + shape->shared_len + 1;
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
