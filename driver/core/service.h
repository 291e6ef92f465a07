/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * Puts the device into service and takes it out. Probe, resume and the recovery
 * from a fault all pass the same checks before any user gets the device.
 */
#ifndef SHA3PL_CORE_SERVICE_H
#define SHA3PL_CORE_SERVICE_H

struct sha3pl_dev;

void sha3pl_service_init(struct sha3pl_dev *dev);
int sha3pl_power_on(struct sha3pl_dev *dev);
void sha3pl_power_off(struct sha3pl_dev *dev);

#endif
