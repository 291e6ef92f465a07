/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* What the post-quantum engine's kinds share: verdicts, and the test of each family of schemes. */
#ifndef SHA3PL_ENGINE_FAMILY_H
#define SHA3PL_ENGINE_FAMILY_H

#include <linux/build_bug.h>
#include <linux/types.h>

/* The batch call's numbers go into a descriptor, and come out of a verdict, unchanged. */
#define SHA3PL_SAME_IN_DESC(name)	static_assert(!(SHA3PL_##name - SHA3PL_DESC_##name))

struct sha3pl_dev;
struct sha3pl_run;

/**
 * struct sha3pl_family - schemes that share their programs' source, and so one test
 * @name: for the kernel's log
 * @members: a bit for each scheme
 * @tested: the scheme that is tested
 * @exercise: runs some jobs, and puts their outputs in a transcript. Returns 0;
 *	-EILSEQ for a wrong verdict; or another error, if it got no answer
 * @transcript_len: its length
 * @answer: its SHA3-256, in hexadecimal
 */
struct sha3pl_family {
	const char *name;
	u32 members;
	u8 tested;
	int (*exercise)(struct sha3pl_dev *dev, u8 scheme, void *transcript);
	u32 transcript_len;
	const char *answer;
};

int sha3pl_check_families(struct sha3pl_dev *dev, const struct sha3pl_family *families, u32 count);
int sha3pl_run_check_job(struct sha3pl_run *run, u32 verdict_offset, u8 verdict);
bool sha3pl_offers_scheme(const struct sha3pl_dev *dev, u8 scheme);
u32 sha3pl_port_bytes(const struct sha3pl_dev *dev);
bool sha3pl_verdict_withholds(const void *bytes, u16 note);

#endif
