/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * What the batch call needs to know of a kind of job. kinds/ has a file for each,
 * and the table. Nothing in batch/ or core/ knows what any opcode means.
 */
#ifndef SHA3PL_BATCH_KIND_H
#define SHA3PL_BATCH_KIND_H

#include <linux/build_bug.h>
#include <linux/nospec.h>
#include <linux/types.h>

#include "uapi/linux/sha3pl.h"

/* sha3pl_info.opcodes has a bit for each. */
#define SHA3PL_OPCODES	32

struct sha3pl_builder;
struct sha3pl_dev;
struct sha3pl_run;

/**
 * struct sha3pl_kind - one opcode of the batch call
 * @name: for the kernel's log
 * @hw_opcodes: the bits of the OPCODES register that it needs
 * @essential: a device without it is refused. Any other kind is only turned off
 * @check: returns whether the jobs are valid. sha3pl_check_jobs() has seen to the
 *	rules that hold for every kind
 * @measure: returns about how long valid jobs take, in permutations' worth of time
 * @build: writes valid jobs into the builder's runs. Returns 0 or an error
 * @build_in_area: checks a job whose buffers are in an area, and writes it into
 *	the area's run. Returns its measure, or an error. NULL if areas cannot have it
 * @finish: completes a result that @build marked with its opcode, in the run's
 *	output buffer, before the caller gets it. NULL if it marks none
 * @withholds: in place of @finish: whether such a result is to be left out
 * @known_answers: tests the device, at probe, at resume and after a reset.
 *	Returns 0; -EILSEQ for a wrong answer; or another error, if it got none
 *
 * @check, @measure and @build get consecutive jobs that are alike: they have the
 * same opcode, rate, pad and flags. Most batches are one such stretch, so that
 * a short job does not pay for three indirect calls.
 */
struct sha3pl_kind {
	const char *name;
	u32 hw_opcodes;
	bool essential;
	bool (*check)(const struct sha3pl_job *jobs, u32 count);
	u32 (*measure)(const struct sha3pl_job *jobs, u32 count);
	int (*build)(struct sha3pl_builder *b, const struct sha3pl_job *jobs, u32 count);
	int (*build_in_area)(struct sha3pl_run *run, const struct sha3pl_job *job);
	void (*finish)(void *bytes, u16 note);
	bool (*withholds)(const void *bytes, u16 note);
	int (*known_answers)(struct sha3pl_dev *dev);
};

/* By opcode. NULL where there is no such kind. */
extern const struct sha3pl_kind *const sha3pl_kinds[SHA3PL_OPCODES];

static inline const struct sha3pl_kind *sha3pl_kind_of(const struct sha3pl_job *job)
{
	if (job->opcode >= SHA3PL_OPCODES)
		return NULL;
	return sha3pl_kinds[array_index_nospec(job->opcode, SHA3PL_OPCODES)];
}

#endif
