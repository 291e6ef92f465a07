/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
#ifndef SHA3PL_CORE_LATENCY_H
#define SHA3PL_CORE_LATENCY_H

struct sha3pl_dev;

void sha3pl_latency_init(struct sha3pl_dev *dev);
void sha3pl_latency_exit(struct sha3pl_dev *dev);

/* Call it, with the device's lock, for each run whose owner may sleep until an interrupt. */
void sha3pl_latency_hold(struct sha3pl_dev *dev);

#endif
