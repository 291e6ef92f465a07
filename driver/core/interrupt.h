/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The interrupt's handler, and the tasklet that calls back the owners of runs that have ended. */
#ifndef SHA3PL_CORE_INTERRUPT_H
#define SHA3PL_CORE_INTERRUPT_H

#include <linux/types.h>

struct sha3pl_dev;

int sha3pl_interrupt_init(struct sha3pl_dev *dev);
void sha3pl_interrupt_exit(struct sha3pl_dev *dev);
u32 sha3pl_take_events(struct sha3pl_dev *dev);

#endif
