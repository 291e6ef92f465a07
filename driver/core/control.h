/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Identifies, starts, stops and resets the hardware. Its clock must be on for each. */
#ifndef SHA3PL_CORE_CONTROL_H
#define SHA3PL_CORE_CONTROL_H

struct sha3pl_dev;

int sha3pl_identify(struct sha3pl_dev *dev);
int sha3pl_start(struct sha3pl_dev *dev);
void sha3pl_trust(struct sha3pl_dev *dev);
int sha3pl_halt(struct sha3pl_dev *dev);
void sha3pl_stop(struct sha3pl_dev *dev);

#endif
