/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The files in sysfs, which anyone may read. */
#ifndef SHA3PL_STATUS_SYSFS_H
#define SHA3PL_STATUS_SYSFS_H

struct attribute_group;

extern const struct attribute_group *sha3pl_driver_groups[];
extern const struct attribute_group *sha3pl_device_groups[];

#endif
