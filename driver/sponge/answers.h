/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* NIST's known answers for the six functions, which the device and the software must both give. */
#ifndef SHA3PL_SPONGE_ANSWERS_H
#define SHA3PL_SPONGE_ANSWERS_H

struct sha3pl_dev;

int sha3pl_check_sponge_answers(struct sha3pl_dev *dev);

#endif
