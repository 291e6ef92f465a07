// SPDX-License-Identifier: GPL-2.0-only OR MIT
#include <linux/device.h>
#include <linux/math64.h>
#include <linux/sysfs.h>

#include "core/counters.h"
#include "core/device.h"
#include "status/sysfs.h"

#define SHA3PL_STATISTIC(name, value)						\
	static ssize_t name##_show(struct device_driver *driver, char *text)	\
	{									\
		return sysfs_emit(text, "%llu\n", (u64)(value));		\
	}									\
	static DRIVER_ATTR_RO(name)

SHA3PL_STATISTIC(jobs, sha3pl_counter(SHA3PL_JOBS));
SHA3PL_STATISTIC(kem_jobs, atomic64_read(&sha3pl_long_jobs[SHA3PL_DESC_KEM]));
SHA3PL_STATISTIC(signature_jobs, atomic64_read(&sha3pl_long_jobs[SHA3PL_DESC_SIGNATURE]));
SHA3PL_STATISTIC(bytes, sha3pl_counter(SHA3PL_BYTES));
SHA3PL_STATISTIC(busy_us, div_u64(sha3pl_busy_ns(), NSEC_PER_USEC));
SHA3PL_STATISTIC(interrupts, sha3pl_counter(SHA3PL_INTERRUPTS));
SHA3PL_STATISTIC(fallbacks, sha3pl_counter(SHA3PL_FALLBACKS));
SHA3PL_STATISTIC(errors, sha3pl_counter(SHA3PL_ERRORS));
SHA3PL_STATISTIC(resets, sha3pl_counter(SHA3PL_RESETS));

/* They are the driver's and not a device's, so they outlast an unbind. */
static struct attribute *sha3pl_driver_attrs[] = {
	&driver_attr_jobs.attr,
	&driver_attr_kem_jobs.attr,
	&driver_attr_signature_jobs.attr,
	&driver_attr_bytes.attr,
	&driver_attr_busy_us.attr,
	&driver_attr_interrupts.attr,
	&driver_attr_fallbacks.attr,
	&driver_attr_errors.attr,
	&driver_attr_resets.attr,
	NULL
};

#define SHA3PL_FACT(name, format, ...)						\
	static ssize_t name##_show(struct device *device,			\
				   struct device_attribute *attr, char *text)	\
	{									\
		const struct sha3pl_dev *dev = dev_get_drvdata(device);		\
										\
		return sysfs_emit(text, format, __VA_ARGS__);			\
	}									\
	static DEVICE_ATTR_RO(name)

SHA3PL_FACT(hw_version, "%u.%u\n", dev->info.hw_version >> 16, dev->info.hw_version & U16_MAX);
SHA3PL_FACT(clock_hz, "%u\n", dev->info.clock_hz);
SHA3PL_FACT(schemes, "%#x\n", READ_ONCE(dev->info.schemes));
SHA3PL_FACT(hw_schemes, "%#x\n", dev->info.hw_schemes);
SHA3PL_FACT(in_service, "%d\n", READ_ONCE(dev->trusted));

static struct attribute *sha3pl_device_attrs[] = {
	&dev_attr_hw_version.attr,
	&dev_attr_clock_hz.attr,
	&dev_attr_schemes.attr,
	&dev_attr_hw_schemes.attr,
	&dev_attr_in_service.attr,
	NULL
};

static const struct attribute_group sha3pl_driver_group = { .attrs = sha3pl_driver_attrs };
static const struct attribute_group sha3pl_device_group = { .attrs = sha3pl_device_attrs };

const struct attribute_group *sha3pl_driver_groups[] = { &sha3pl_driver_group, NULL };
const struct attribute_group *sha3pl_device_groups[] = { &sha3pl_device_group, NULL };
