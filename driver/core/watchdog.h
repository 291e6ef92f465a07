/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Notices a device that has stopped working, halts it, and asks for its recovery. */
#ifndef SHA3PL_CORE_WATCHDOG_H
#define SHA3PL_CORE_WATCHDOG_H

struct sha3pl_dev;

void sha3pl_watchdog_init(struct sha3pl_dev *dev);

#endif
