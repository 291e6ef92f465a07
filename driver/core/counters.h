/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Counts of what the driver has done since the module was loaded. */
#ifndef SHA3PL_CORE_COUNTERS_H
#define SHA3PL_CORE_COUNTERS_H

#include <linux/atomic.h>
#include <linux/timekeeping.h>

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

/* Opcodes from this one on are not counted apart. */
#define SHA3PL_COUNTED_OPCODES	8

/* By their descriptors' opcode, the jobs of only those runs that compute at length. */
extern atomic64_t sha3pl_long_jobs[SHA3PL_COUNTED_OPCODES];

/*
 * Twice the nanoseconds for which the rings have had work. While they have some, it
 * is odd, and lacks twice the present time. So one read gives a consistent value.
 */
extern atomic64_t sha3pl_busy;

static inline void sha3pl_busy_begin(void)
{
	atomic64_add(1 - 2 * ktime_get_mono_fast_ns(), &sha3pl_busy);
}

static inline void sha3pl_busy_end(void)
{
	atomic64_add(2 * ktime_get_mono_fast_ns() - 1, &sha3pl_busy);
}

u64 sha3pl_busy_ns(void);

int sha3pl_debugfs_register(void);
void sha3pl_debugfs_unregister(void);

#endif
