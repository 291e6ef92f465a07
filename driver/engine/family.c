// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/bitfield.h>
#include <linux/device.h>
#include <linux/kernel.h>
#include <linux/slab.h>

#include "compat.h"
#include "core/device.h"
#include "core/landing.h"
#include "core/ring.h"
#include "core/wait.h"
#include "engine/family.h"
#include "sponge/software.h"

#define SHA3PL_ANSWER_BYTES	32

/* An engine that computes wrongly may also run into its limit of cycles. */
static bool sha3pl_engine_gave_up(const struct sha3pl_run *run)
{
	u32 result;

	return sha3pl_has_landed(run, &result) &&
	       FIELD_GET(SHA3PL_COMPLETION_ERROR, result) == SHA3PL_CODE_UNIT_ERROR;
}

/* Runs a test's one job, which must give @verdict. Returns as a family's @exercise does. */
int sha3pl_run_check_job(struct sha3pl_run *run, u32 verdict_offset, u8 verdict)
{
	int err;

	run->is_check = true;
	err = sha3pl_ring_submit(run, SHA3PL_RING_SHORT, false) ?: sha3pl_wait(run);
	if (err ? sha3pl_engine_gave_up(run) : run->out.cpu[verdict_offset] != verdict)
		return -EILSEQ;
	return err;
}

static bool sha3pl_has_answer(const struct sha3pl_family *family, const void *transcript)
{
	u8 answer[SHA3PL_ANSWER_BYTES], digest[SHA3PL_ANSWER_BYTES];
	struct sha3pl_sponge sponge;

	sha3pl_sponge_init(&sponge, sha3pl_function_by_name("sha3-256"));
	sha3pl_sponge_absorb(&sponge, transcript, family->transcript_len);
	sha3pl_sponge_finish(&sponge);
	sha3pl_sponge_squeeze(&sponge, digest, sizeof(digest));
	return !hex2bin(answer, family->answer, sizeof(answer)) &&
	       !memcmp(answer, digest, sizeof(answer));
}

/* Returns the bits of the family's schemes that may be offered, or why the test did not finish. */
static int sha3pl_check_family(struct sha3pl_dev *dev, const struct sha3pl_family *family)
{
	void *transcript;
	int err;

	if (!(dev->info.hw_schemes & BIT(family->tested)))
		return 0;
	transcript = kmalloc(family->transcript_len, GFP_KERNEL);
	if (!transcript)
		return -ENOMEM;
	err = family->exercise(dev, family->tested, transcript);
	if (!err && !sha3pl_has_answer(family, transcript))
		err = -EILSEQ;
	kfree(transcript);
	if (!err)
		return dev->info.hw_schemes & family->members;
	if (err != -EILSEQ)
		return err;
	dev_err(dev->device, "%s gave a wrong answer, and is turned off\n", family->name);
	return 0;
}

/* Adds the good ones to dev->info.schemes. Returns -EILSEQ if none is good. */
int sha3pl_check_families(struct sha3pl_dev *dev, const struct sha3pl_family *families, u32 count)
{
	u32 schemes = 0, i;

	for (i = 0; i < count; i++) {
		int good = sha3pl_check_family(dev, &families[i]);

		if (good < 0)
			return good;
		schemes |= good;
	}
	WRITE_ONCE(dev->info.schemes, dev->info.schemes | schemes);
	return schemes ? 0 : -EILSEQ;
}

bool sha3pl_offers_scheme(const struct sha3pl_dev *dev, u8 scheme)
{
	return READ_ONCE(dev->info.schemes) & BIT(scheme);
}

u32 sha3pl_port_bytes(const struct sha3pl_dev *dev)
{
	return dev->info.data_bytes;
}

/* A kind's @withholds. An output's note says how far from its start the job's verdict is. */
bool sha3pl_verdict_withholds(const void *bytes, u16 note)
{
	return ((const u8 *)bytes)[note] != SHA3PL_VERDICT_OK;
}
