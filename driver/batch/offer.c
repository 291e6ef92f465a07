// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/device.h>

#include "batch/kind.h"
#include "batch/offer.h"
#include "core/device.h"

/* Returns 1 if the device can do the kind, 0 if it goes on without, or why it must be refused. */
static int sha3pl_check_kind(struct sha3pl_dev *dev, const struct sha3pl_kind *kind)
{
	int err;

	if (kind->hw_opcodes & ~dev->hw_opcodes) {
		if (kind->essential)
			return dev_err_probe(dev->device, -ENODEV, "the hardware lacks %s jobs\n",
					     kind->name);
		return 0;
	}
	err = kind->known_answers(dev);
	if (!err || kind->essential)
		return err ?: 1;
	/* A bus error or a stall is the whole device's trouble, and says nothing of this kind. */
	if (err != -EILSEQ)
		return dev_err_probe(dev->device, err, "the test of %s jobs did not finish\n",
				     kind->name);
	dev_err(dev->device, "%s jobs gave a wrong answer, and are turned off\n", kind->name);
	return 0;
}

/* Offers each kind that the bitstream has, and that gives its known answers. */
int sha3pl_check_kinds(struct sha3pl_dev *dev)
{
	u32 opcodes = 0;
	int opcode;

	for (opcode = 0; opcode < SHA3PL_OPCODES; opcode++) {
		int works = sha3pl_kinds[opcode] ? sha3pl_check_kind(dev, sha3pl_kinds[opcode]) : 0;

		if (works < 0)
			return works;
		if (works)
			opcodes |= BIT(opcode);
	}
	WRITE_ONCE(dev->info.opcodes, opcodes);
	return 0;
}
