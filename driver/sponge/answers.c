// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/device.h>
#include <linux/kernel.h>

#include "compat.h"
#include "core/counters.h"
#include "core/device.h"
#include "sponge/answers.h"
#include "sponge/step.h"

/* NIST's 1600-bit example message. It is sent in two pieces, cut inside a word and a block. */
#define SHA3PL_KAT_BYTE		0xa3
#define SHA3PL_KAT_LEN		200
#define SHA3PL_KAT_CUT		151
/* SHAKE's answer is the 32 bytes that follow this many. */
#define SHA3PL_KAT_SKIPPED	480
#define SHA3PL_KAT_XOF_LEN	32

static const char * const sha3pl_answers[SHA3PL_FUNCTIONS] = {
	"9376816aba503f72f96ce7eb65ac095deee3be4bf9bbc2a1cb7e11e0",
	"79f38adec5c20307a98ef76e8324afbfd46cfd81b22e3973c65fa1bd9de31787",
	"1881de2ca7e41ef95dc4732b8f5f002b189cc1e42b74168ed1732649ce1dbcdd76197a31fd55ee989f2d7050dd473e8f",
	"e76dfad22084a8b1467fcf2ffa58361bec7628edf5f3fdc0e4805dc48caeeca81b7c13c30adf52a3659584739a2df46be589c51ca1a4a8416df6545a1ce8ba00",
	"44c9fb359fd56ac0a9a75a743cff6862f17d7259ab075216c0699511643b6439",
	"6a1a9d7846436e4dca5728b6f760eef0ca92bf0be5615e96959d767197a0beeb",
};

/*
 * Returns -ENXIO if the step ended without an interrupt. The watchdog would end
 * each job on such a device, but far too slowly for it to be of use.
 */
static int sha3pl_step_by_interrupt(struct sha3pl_dev *dev, struct sha3pl_sponge *sponge,
				    const struct sha3pl_step *step)
{
	s64 interrupts = sha3pl_counter(SHA3PL_INTERRUPTS);
	int err = sha3pl_step_on_device(dev, sponge, step);

	if (!err && sha3pl_counter(SHA3PL_INTERRUPTS) == interrupts)
		return -ENXIO;
	return err;
}

/* Tests the device, or the software if @dev is NULL. */
static int sha3pl_check_function(struct sha3pl_dev *dev, int index)
{
	const struct sha3pl_function *function = &sha3pl_functions[index];
	u32 len = function->extendable ? SHA3PL_KAT_XOF_LEN : function->digest_size;
	u8 buffer[SHA3PL_KAT_SKIPPED], answer[64];
	const struct sha3pl_step steps[] = {
		{ .in = buffer, .in_len = SHA3PL_KAT_CUT, .may_sleep = true },
		{ .in = buffer, .in_len = SHA3PL_KAT_LEN - SHA3PL_KAT_CUT, .finish = true,
		  .out = buffer, .out_len = function->extendable ? SHA3PL_KAT_SKIPPED : 0,
		  .may_sleep = true },
		{ .out = buffer, .out_len = len, .last = true, .may_sleep = true },
	};
	struct sha3pl_sponge sponge;
	int err = 0, i;

	memset(buffer, SHA3PL_KAT_BYTE, SHA3PL_KAT_LEN);
	sha3pl_sponge_init(&sponge, function);
	for (i = 0; i < ARRAY_SIZE(steps) && !err; i++) {
		if (dev)
			err = sha3pl_step_by_interrupt(dev, &sponge, &steps[i]);
		else
			sha3pl_step_in_software(&sponge, &steps[i]);
	}
	if (!err && (hex2bin(answer, sha3pl_answers[index], len) || memcmp(answer, buffer, len)))
		err = -EILSEQ;
	return err;
}

int sha3pl_check_sponge_answers(struct sha3pl_dev *dev)
{
	int err, i;

	for (i = 0; i < SHA3PL_FUNCTIONS; i++) {
		const char *name = sha3pl_functions[i].name;

		err = sha3pl_check_function(NULL, i);
		if (err)
			return dev_err_probe(dev->device, err, "software's %s is wrong\n", name);
		err = sha3pl_check_function(dev, i);
		if (err == -ENXIO)
			return dev_err_probe(dev->device, err,
					     "jobs end, but interrupt %d never comes\n", dev->irq);
		if (err)
			return dev_err_probe(dev->device, err,
					     "the known answer for %s failed: check the AXI port's width and the clock\n",
					     name);
	}
	return 0;
}
