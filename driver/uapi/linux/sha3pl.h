/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * The batch call of the sha3pl accelerator. These ioctls work on /dev/sha3pl
 * and on an accepted AF_ALG socket of type "xof". Every structure is the same
 * on 32 and 64 bits, and every reserved field must be zero.
 *
 * A structure grows only at its end, and zero in a new field means what the
 * call did without it. The caller says what size it was built with:
 *  - below the structure's SHA3PL_*_SIZE_VER0, the call gives EINVAL;
 *  - below the driver's size, the missing fields are taken as zero;
 *  - above it, the call works if all the further bytes are zero. If any is not,
 *    or the size is over 4096, it gives E2BIG: the driver lacks that field.
 * SHA3PL_IOC_INFO tells which opcodes and flags a driver has. The first release
 * took only the VER0 sizes, and gave EINVAL for any other. To run on it too,
 * pass the VER0 size unless a later field is needed.
 */
#ifndef _UAPI_LINUX_SHA3PL_H
#define _UAPI_LINUX_SHA3PL_H

#include <linux/ioctl.h>
#include <linux/types.h>

#define SHA3PL_JOB_SIZE_VER0		48
#define SHA3PL_BATCH_SIZE_VER0		48
#define SHA3PL_MAP_SIZE_VER0		32
#define SHA3PL_COLLECT_SIZE_VER0	32
#define SHA3PL_INFO_SIZE_VER0		64

#define SHA3PL_STATE_BYTES	200
#define SHA3PL_MAX_RATE		168

/**
 * struct sha3pl_state - a sponge between jobs; all zero is a fresh one
 * @bytes: the Keccak state in FIPS 202's byte order, a partial block XORed in
 * @position: bytes of the current block absorbed (below the rate) or squeezed
 *	(up to the rate)
 * @squeezing: 1 once the message has been padded, else 0
 * @reserved: zero
 */
struct sha3pl_state {
	__u8 bytes[SHA3PL_STATE_BYTES];
	__u8 position;
	__u8 squeezing;
	__u8 reserved[6];
};

/* Absorb the input, pad if asked, squeeze the output. */
#define SHA3PL_OP_SPONGE	1
/* One Keccak-f[1600] on the state. Needs LOAD and SAVE; all else is zero. */
#define SHA3PL_OP_PERMUTE	2
/* A whole operation of a key encapsulation scheme: see &struct sha3pl_kem_operands. */
#define SHA3PL_OP_KEM		4
/* An operation of a signature scheme, or part of one: see &struct sha3pl_signature_operands. */
#define SHA3PL_OP_SIGNATURE	5

/* FIPS 203, and round 3 of Kyber. */
#define SHA3PL_SCHEME_ML_KEM_512	1
#define SHA3PL_SCHEME_ML_KEM_768	2
#define SHA3PL_SCHEME_ML_KEM_1024	3
#define SHA3PL_SCHEME_KYBER_512		4
#define SHA3PL_SCHEME_KYBER_768		5
#define SHA3PL_SCHEME_KYBER_1024	6
/* FIPS 204. */
#define SHA3PL_SCHEME_ML_DSA_44		7
#define SHA3PL_SCHEME_ML_DSA_65		8
#define SHA3PL_SCHEME_ML_DSA_87		9
/* FIPS 205's SHAKE sets, and the same sets of SPHINCS+-SHAKE-simple. */
#define SHA3PL_SCHEME_SLH_DSA_128S	10
#define SHA3PL_SCHEME_SLH_DSA_128F	11
#define SHA3PL_SCHEME_SLH_DSA_192S	12
#define SHA3PL_SCHEME_SLH_DSA_192F	13
#define SHA3PL_SCHEME_SLH_DSA_256S	14
#define SHA3PL_SCHEME_SLH_DSA_256F	15
/* KEMs that were not standardised, and that only some bitstreams have. */
#define SHA3PL_SCHEME_NEWHOPE_512_CPA	16
#define SHA3PL_SCHEME_NEWHOPE_1024_CPA	17
#define SHA3PL_SCHEME_NEWHOPE_512_CCA	18
#define SHA3PL_SCHEME_NEWHOPE_1024_CCA	19
#define SHA3PL_SCHEME_SABER_LIGHT	20
#define SHA3PL_SCHEME_SABER_MEDIUM	21
#define SHA3PL_SCHEME_SABER_FIRE	22

#define SHA3PL_OPERATION_KEYGEN		1
#define SHA3PL_OPERATION_ENCAPS		2
#define SHA3PL_OPERATION_DECAPS		3
#define SHA3PL_OPERATION_SIGN		4
#define SHA3PL_OPERATION_VERIFY		5
#define SHA3PL_OPERATION_VERIFY_MU	6
#define SHA3PL_OPERATION_WOTS_LEAF	7
#define SHA3PL_OPERATION_WOTS_SIGN	8
#define SHA3PL_OPERATION_TREE		9
#define SHA3PL_OPERATION_FORS_TREE	10
#define SHA3PL_OPERATION_FORS_ROOT	11
#define SHA3PL_OPERATION_FORS_KEY	12
#define SHA3PL_OPERATION_XMSS_ROOT	13

#define SHA3PL_VERDICT_OK		1
/* An ML-KEM key failed the check of FIPS 203, section 7.2 or 7.3. */
#define SHA3PL_VERDICT_BAD_KEY		2
#define SHA3PL_VERDICT_BAD_SIGNATURE	30
/* Each of this job's attempts at signing was rejected. Send it again, as the next round. */
#define SHA3PL_VERDICT_AGAIN		46

#define SHA3PL_SHARED_SECRET_BYTES	32

/**
 * struct sha3pl_kem_operands - the rest of a job with SHA3PL_OP_KEM
 * @key: address of the key, at any alignment
 * @key_len: its length
 * @reserved: zero
 * @shared_secret: written by ENCAPS and DECAPS, and good if @verdict is OK
 * @verdict: written as SHA3PL_VERDICT_*. Any other value means that the
 *	accelerator failed. The job's output is written only if this is OK
 * @unused: neither read nor written
 *
 * The job has no flags, and each length must be exactly the scheme's:
 *
 *   operation  key         the job's input     the job's output
 *   KEYGEN     none        d and z, 64 bytes   the secret key
 *   ENCAPS     public key  m, 32 bytes         the ciphertext
 *   DECAPS     secret key  the ciphertext      none
 *
 * The public key lies within the secret key, and ends 64 bytes before that does.
 * NewHope's CPA sets differ: KEYGEN takes 32 bytes, and writes the public key to
 * @key. SABER's KEYGEN takes 96.
 * The key and the input are always copied by the call, and wiped after the job.
 */
struct sha3pl_kem_operands {
	__aligned_u64 key;
	__u32 key_len;
	__u32 reserved;
	__u8 shared_secret[SHA3PL_SHARED_SECRET_BYTES];
	__u8 verdict;
	__u8 unused[7];
};

#define SHA3PL_MAX_VERIFIED	4095
#define SHA3PL_MAX_ROUNDS	1000

/**
 * struct sha3pl_signature_operands - the rest of a job with SHA3PL_OP_SIGNATURE
 * @key: address of the key, at any alignment. KEYGEN writes the public key there
 * @signature: address of the signature to verify
 * @prefix: for VERIFY, address of bytes that come before the job's input
 * @key_len: the key's length
 * @signature_len: the signature's
 * @prefix_len: the prefix's, which may be 0
 * @round: for SIGN, how many times this job has given AGAIN; below SHA3PL_MAX_ROUNDS
 * @verdict: written as SHA3PL_VERDICT_*. Any other value means that the
 *	accelerator failed. The job's outputs are written only if this is OK
 * @unused: neither read nor written
 *
 * The job has no flags. Each length must be exactly the scheme's, and 0 for what
 * the operation does not take. For ML-DSA:
 *
 *   operation  key         the job's input         the job's output
 *   KEYGEN     public key  xi, 32 bytes            the secret key
 *   SIGN       secret key  mu and rnd, 96 bytes    the signature
 *   VERIFY     public key  M', after its prefix    none
 *   VERIFY_MU  public key  mu, 64 bytes            none
 *
 * M' has at most SHA3PL_MAX_VERIFIED bytes, with its prefix. The driver chooses how
 * many attempts a round has, and the signature does not depend on that.
 *
 * SLH-DSA's jobs have only an input and an output, which are those of the
 * programmer's guide, without the verdict. An XMSS_ROOT that directly follows
 * another of its scheme may leave out its last value: it then takes that job's
 * output. All input is copied by the call, and wiped after the job.
 */
struct sha3pl_signature_operands {
	__aligned_u64 key;
	__aligned_u64 signature;
	__aligned_u64 prefix;
	__u32 key_len;
	__u32 signature_len;
	__u32 prefix_len;
	__u32 round;
	__u8 verdict;
	__u8 unused[7];
};

/* Start from the job's state, not from a fresh sponge. */
#define SHA3PL_JOB_LOAD		0x1
/* Write the sponge to the job's state at the end. */
#define SHA3PL_JOB_SAVE		0x2
/* The input ends the message: pad it. Not for a sponge that is squeezing. */
#define SHA3PL_JOB_FINISH	0x4
/*
 * The input is part of a regular file or a block device, which the accelerator
 * reads from the page cache. The file's own offset does not move.
 */
#define SHA3PL_JOB_FILE		0x8

/**
 * struct sha3pl_job - one step of one hash, or one job of the engine
 * @opcode: SHA3PL_OP_*
 * @rate: the block in bytes, a multiple of 8 up to SHA3PL_MAX_RATE
 * @scheme: for the engine, SHA3PL_SCHEME_*
 * @pad: the padding's first byte: 0x06 for SHA-3, 0x1f for SHAKE; 1 to 0x7f
 * @operation: for the engine, SHA3PL_OPERATION_*
 * @reserved0: zero
 * @flags: SHA3PL_JOB_*
 * @in_len: bytes to absorb; 0 if the sponge is squeezing
 * @out_len: bytes to squeeze; needs FINISH or a sponge that is squeezing
 * @in: address of the input, at any alignment; with FILE, its offset in the file
 * @out: address of the output, at any alignment
 * @state: address of a &struct sha3pl_state, with LOAD or SAVE
 * @operands: address of a &struct sha3pl_kem_operands or sha3pl_signature_operands
 * @fd: with FILE, a descriptor open for reading; else zero
 * @repeat: in an area, how many more such jobs follow, each with the next
 *	@in_len bytes of input, and output at the next multiple of 16; else zero
 *
 * The jobs of a batch are independent: all inputs and states are read before
 * any output or state is written, so they may overlap.
 */
struct sha3pl_job {
	__u8 opcode;
	union {
		__u8 rate;
		__u8 scheme;
	};
	union {
		__u8 pad;
		__u8 operation;
	};
	__u8 reserved0;
	__u32 flags;
	__u32 in_len;
	__u32 out_len;
	__aligned_u64 in;
	__aligned_u64 out;
	union {
		__aligned_u64 state;
		__aligned_u64 operands;
	};
	__s32 fd;
	__u32 repeat;
};

/*
 * For SHA3PL_IOC_RUN: write each result as soon as it has succeeded, while the
 * accelerator works on the next. A batch that fails may then have written some,
 * and no output may overlap an input.
 */
#define SHA3PL_BATCH_EAGER	0x1

/**
 * struct sha3pl_batch - jobs that succeed or fail together
 * @size: sizeof(struct sha3pl_batch)
 * @flags: SHA3PL_BATCH_*
 * @job_size: sizeof(struct sha3pl_job)
 * @job_count: 1 to &sha3pl_info.max_jobs
 * @jobs: address of the array of jobs
 * @ticket: zero; SHA3PL_IOC_SUBMIT writes the ticket here
 * @area: zero, or the &sha3pl_map.area that holds all the buffers
 * @reserved: zero
 */
struct sha3pl_batch {
	__u32 size;
	__u32 flags;
	__u32 job_size;
	__u32 job_count;
	__aligned_u64 jobs;
	__aligned_u64 ticket;
	__u32 area;
	__u32 reserved[3];
};

/**
 * struct sha3pl_map - maps an area: memory that the accelerator uses in place
 * @size: as in &struct sha3pl_info; the caller sets all else to zero
 * @area: its number, good in this address space until munmap(2)
 * @address: where it is: a half for input, then a half for output
 * @half: the length of each half
 * @reserved: zero
 *
 * A batch in an area has up to 8 jobs, and 128 with their repeats. Each has the
 * flag FINISH alone, some input and some output, together at most 510 blocks.
 * Its @in and @out are offsets into their halves, @out a multiple of 16.
 *
 * An area takes one batch at a time. Leave it alone until that has been run or
 * collected: only then, and only on success, are the outputs good. Wiping is the
 * caller's task. Neither a child of fork nor a core dump gets the area. If its
 * accelerator goes, it gives ENODEV for good.
 *
 * The driver may take the buffers of an idle area back. Its bytes stay as they
 * are, but its next batch needs buffers again, and may give EDQUOT or ENOMEM.
 */
struct sha3pl_map {
	__u32 size;
	__u32 area;
	__aligned_u64 address;
	__u32 half;
	__u32 reserved[3];
};

/* Drop the results and write nothing. */
#define SHA3PL_COLLECT_DISCARD	0x1

/**
 * struct sha3pl_collect - ends a submitted batch
 * @size: sizeof(struct sha3pl_collect)
 * @flags: SHA3PL_COLLECT_*
 * @ticket: from SHA3PL_IOC_SUBMIT, on this file and in this address space
 * @reserved: zero
 */
struct sha3pl_collect {
	__u32 size;
	__u32 flags;
	__aligned_u64 ticket;
	__aligned_u64 reserved[2];
};

/* "SHA3" */
#define SHA3PL_INFO_MAGIC	0x53484133

/**
 * struct sha3pl_info - what the accelerator and the driver can do
 * @size: set by the caller to sizeof(struct sha3pl_info); the driver sets it to
 *	how many bytes it filled in, so any field past that is unknown to it
 * @magic: SHA3PL_INFO_MAGIC
 * @hw_version: the hardware's major version << 16 | its minor version
 * @opcodes: bit n is set if the driver and the bitstream both have opcode n, and
 *	it gave its known answers
 * @clock_hz: the fabric's clock
 * @data_bytes: width of the DMA port
 * @rounds: Keccak rounds a clock
 * @max_jobs: most jobs in a batch
 * @max_in: most bytes of input in a batch
 * @max_out: most bytes of output in a batch
 * @max_copied: an input up to this long is copied by the call; a longer one is
 *	read in place, and must not change until its batch has ended
 * @job_flags: the SHA3PL_JOB_* flags that the driver knows
 * @batch_flags: the SHA3PL_BATCH_* flags that it knows
 * @flags: SHA3PL_INFO_NO_AF_ALG
 * @schemes: bit n is set if scheme n is on offer
 * @hw_schemes: bit n is set if the bitstream has scheme n. It is not on offer if
 *	its family failed its known answer, or this driver does not know it
 * @reserved: past @hw_schemes, written as zero, as the first release wrote those two
 */
struct sha3pl_info {
	__u32 size;
	__u32 magic;
	__u32 hw_version;
	__u32 opcodes;
	__u32 clock_hz;
	__u16 data_bytes;
	__u16 rounds;
	__u32 max_jobs;
	__u32 max_in;
	__u32 max_out;
	__u32 max_copied;
	__u32 job_flags;
	__u32 batch_flags;
	union {
		struct {
			__u32 flags;
			__u32 schemes;
			__u32 hw_schemes;
		};
		__u32 reserved[4];
	};
};

/* The kernel was built without AF_ALG, and would run modprobe for each such socket in vain. */
#define SHA3PL_INFO_NO_AF_ALG	0x1

/*
 * These numbers hold no size: each structure carries its own, so that it can grow.
 *
 * RUN and COLLECT return the number of jobs; the others return 0. COLLECT uses
 * up a known ticket, even if it fails.
 *
 * A call that fails has written no output and no state, except with EFAULT or
 * SHA3PL_BATCH_EAGER.
 *   EINVAL    a bad field or length, an unknown opcode or ticket, or an unknown or
 *             busy area
 *   E2BIG     a structure has a field, not zero, that this driver does not know
 *   EOPNOTSUPP  the driver knows an opcode or scheme, but does not offer it
 *   EMSGSIZE  past a limit of &struct sha3pl_info, or of an area
 *   EFAULT    a bad address
 *   EDQUOT    the user has too much work queued or uncollected, or too many areas;
 *             or all the buffers that it may have are at work for others
 *   ENOMEM    the kernel is out of memory; for MAP, less than 24 MiB is available
 *   ENODEV    no accelerator is bound, or it has stopped answering
 *   EIO       the accelerator failed this batch
 * A job with SHA3PL_JOB_FILE may also give the errors of read(2), and:
 *   ENODATA   the file ends before the input does
 *   ESTALE    the file, or its metadata, changed before the batch had ended
 *   EINTR     a signal came; no other batch is interrupted, except to be killed
 */
#define SHA3PL_IOC_TYPE		0xb9
#define SHA3PL_IOC_INFO		_IO(SHA3PL_IOC_TYPE, 0x30)	/* struct sha3pl_info */
#define SHA3PL_IOC_RUN		_IO(SHA3PL_IOC_TYPE, 0x31)	/* struct sha3pl_batch */
#define SHA3PL_IOC_SUBMIT	_IO(SHA3PL_IOC_TYPE, 0x32)	/* struct sha3pl_batch */
#define SHA3PL_IOC_COLLECT	_IO(SHA3PL_IOC_TYPE, 0x33)	/* struct sha3pl_collect */
#define SHA3PL_IOC_MAP		_IO(SHA3PL_IOC_TYPE, 0x34)	/* struct sha3pl_map */

#endif /* _UAPI_LINUX_SHA3PL_H */
