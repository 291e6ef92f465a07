/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The lengths of a signature job, and how one is written into a run. */
#ifndef SHA3PL_SIGNATURE_JOB_H
#define SHA3PL_SIGNATURE_JOB_H

#include "core/run.h"

/* One operation of one scheme. The lengths are those of struct sha3pl_signature_operands. */
struct sha3pl_signature_shape {
	u8 scheme;
	u8 operation;
	u16 key_len;
	u16 signature_len;
	/* For VERIFY, the most. */
	u16 in_len;
	u16 out_len;
	/* For KEYGEN, which gives the public key before its output. */
	u16 public_key_len;
	/* How much of the input's end may be left to the job before. */
	u16 chained_len;
	/* For SIGN: a job's attempts, and how far each moves the nonce. */
	u8 attempts;
	u8 nonce_step;
	u32 cycles;
};

/* Where a job's parts must be put, and their offsets in the output buffer. */
struct sha3pl_signature_places {
	u8 *key;
	u8 *signature;
	u8 *in;
	u32 result;
	u32 verdict;
};

bool sha3pl_signature_shape(struct sha3pl_signature_shape *shape, u8 scheme, u8 operation,
			    u32 data_bytes);
struct sha3pl_room sha3pl_signature_room(const struct sha3pl_signature_shape *shape);
struct sha3pl_signature_places sha3pl_signature_add(struct sha3pl_run *run,
						    const struct sha3pl_signature_shape *shape,
						    u32 in_len, u32 round, dma_addr_t earlier);

#endif
