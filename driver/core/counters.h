/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Counts of what the driver has done since the module was loaded. */
#ifndef SHA3PL_CORE_COUNTERS_H
#define SHA3PL_CORE_COUNTERS_H

#include <linux/atomic.h>

enum sha3pl_counter {
	SHA3PL_JOBS,
	SHA3PL_BYTES,
	SHA3PL_INTERRUPTS,
	SHA3PL_FALLBACKS,
	SHA3PL_ERRORS,
	SHA3PL_RESETS,
	SHA3PL_COUNTERS
};

extern atomic64_t sha3pl_counters[SHA3PL_COUNTERS];

static inline void sha3pl_count(enum sha3pl_counter counter, u64 amount)
{
	atomic64_add(amount, &sha3pl_counters[counter]);
}

static inline s64 sha3pl_counter(enum sha3pl_counter counter)
{
	return atomic64_read(&sha3pl_counters[counter]);
}

int sha3pl_debugfs_register(void);
void sha3pl_debugfs_unregister(void);

#endif
