/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Generated from hw/regs/descriptor.rdl by hw/regs/generate.py. Do not edit. */

#ifndef SHA3PL_DESC_H
#define SHA3PL_DESC_H

#include <linux/bits.h>
#include <linux/build_bug.h>
#include <linux/types.h>

#define SHA3PL_DESC_SPONGE		1
#define SHA3PL_DESC_PERMUTE		2
#define SHA3PL_DESC_CONTINUE		3
#define SHA3PL_DESC_KEM			4
#define SHA3PL_DESC_SIGNATURE		5

#define SHA3PL_DESC_SCHEME_ML_KEM_512	1
#define SHA3PL_DESC_SCHEME_ML_KEM_768	2
#define SHA3PL_DESC_SCHEME_ML_KEM_1024	3
#define SHA3PL_DESC_SCHEME_KYBER_512	4
#define SHA3PL_DESC_SCHEME_KYBER_768	5
#define SHA3PL_DESC_SCHEME_KYBER_1024	6
#define SHA3PL_DESC_SCHEME_ML_DSA_44	7
#define SHA3PL_DESC_SCHEME_ML_DSA_65	8
#define SHA3PL_DESC_SCHEME_ML_DSA_87	9
#define SHA3PL_DESC_SCHEME_SLH_DSA_128S	10
#define SHA3PL_DESC_SCHEME_SLH_DSA_128F	11
#define SHA3PL_DESC_SCHEME_SLH_DSA_192S	12
#define SHA3PL_DESC_SCHEME_SLH_DSA_192F	13
#define SHA3PL_DESC_SCHEME_SLH_DSA_256S	14
#define SHA3PL_DESC_SCHEME_SLH_DSA_256F	15
#define SHA3PL_DESC_SCHEME_NEWHOPE_512_CPA	16
#define SHA3PL_DESC_SCHEME_NEWHOPE_1024_CPA	17
#define SHA3PL_DESC_SCHEME_NEWHOPE_512_CCA	18
#define SHA3PL_DESC_SCHEME_NEWHOPE_1024_CCA	19
#define SHA3PL_DESC_SCHEME_SABER_LIGHT	20
#define SHA3PL_DESC_SCHEME_SABER_MEDIUM	21
#define SHA3PL_DESC_SCHEME_SABER_FIRE	22

#define SHA3PL_DESC_OPERATION_KEYGEN	1
#define SHA3PL_DESC_OPERATION_ENCAPS	2
#define SHA3PL_DESC_OPERATION_DECAPS	3
#define SHA3PL_DESC_OPERATION_SIGN	4
#define SHA3PL_DESC_OPERATION_VERIFY	5
#define SHA3PL_DESC_OPERATION_VERIFY_MU	6
#define SHA3PL_DESC_OPERATION_WOTS_LEAF	7
#define SHA3PL_DESC_OPERATION_WOTS_SIGN	8
#define SHA3PL_DESC_OPERATION_TREE	9
#define SHA3PL_DESC_OPERATION_FORS_TREE	10
#define SHA3PL_DESC_OPERATION_FORS_ROOT	11
#define SHA3PL_DESC_OPERATION_FORS_KEY	12
#define SHA3PL_DESC_OPERATION_XMSS_ROOT	13

/* The last byte of a KEM or SIGNATURE job's output. */
#define SHA3PL_DESC_VERDICT_OK		1
#define SHA3PL_DESC_VERDICT_BAD_KEY	2
#define SHA3PL_DESC_VERDICT_BAD_SIGNATURE	30
#define SHA3PL_DESC_VERDICT_AGAIN	46

/* Of out_addr, load_addr and save_addr. */
#define SHA3PL_DESC_ALIGN		16

#define SHA3PL_DESC_MORE		BIT(0)
#define SHA3PL_DESC_FENCE		BIT(1)
#define SHA3PL_DESC_LINK		BIT(2)
#define SHA3PL_DESC_IRQ			BIT(3)
#define SHA3PL_DESC_LOAD		BIT(4)
#define SHA3PL_DESC_SAVE		BIT(5)
#define SHA3PL_DESC_FINISH		BIT(6)
#define SHA3PL_DESC_SQUEEZING		BIT(7)

/* What software puts in a slot of a ring. */
struct sha3pl_desc {
	u8 opcode;
	u8 rate;
	u8 pad;
	u8 position;
	__le16 flags;
	u8 scheme;
	u8 operation;
	__le32 tag;
	__le32 reserved1;
	__le64 in_addr;
	__le32 in_len;
	__le32 out_len;
	__le64 out_addr;
	__le64 load_addr;
	__le64 save_addr;
	__le64 reserved2;
};

static_assert(sizeof(struct sha3pl_desc) == 64);

#define SHA3PL_CODE_OK			0
#define SHA3PL_CODE_BAD_DESCRIPTOR	1
#define SHA3PL_CODE_READ_ERROR		2
#define SHA3PL_CODE_WRITE_ERROR		3
#define SHA3PL_CODE_LINKED		4
#define SHA3PL_CODE_UNIT_ERROR		5

#define SHA3PL_COMPLETION_PRODUCED	GENMASK(23, 0)
#define SHA3PL_COMPLETION_ERROR		GENMASK(31, 24)

/* What the device writes in the slot of a job's last descriptor, after its output. */
struct sha3pl_completion {
	__le32 tag;
	__le32 result;
};

static_assert(sizeof(struct sha3pl_completion) == 8);

#endif /* SHA3PL_DESC_H */
