// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* Holds the counters, and shows the first release's in debugfs. */
#include <linux/debugfs.h>

#include "core/counters.h"

atomic64_t sha3pl_counters[SHA3PL_COUNTERS];
atomic64_t sha3pl_long_jobs[SHA3PL_COUNTED_OPCODES];
atomic64_t sha3pl_busy;

u64 sha3pl_busy_ns(void)
{
	u64 twice = atomic64_read(&sha3pl_busy);

	return (twice & 1 ? twice + 2 * ktime_get_mono_fast_ns() : twice) / 2;
}

static const char * const sha3pl_counter_names[SHA3PL_COUNTERS] = {
	[SHA3PL_JOBS] = "jobs",
	[SHA3PL_BYTES] = "bytes",
	[SHA3PL_INTERRUPTS] = "interrupts",
	[SHA3PL_FALLBACKS] = "fallbacks",
	[SHA3PL_ERRORS] = "errors",
	[SHA3PL_RESETS] = "resets",
};

static struct dentry *sha3pl_debugfs_dir;

static int sha3pl_counter_get(void *counter, u64 *value)
{
	*value = atomic64_read(counter);
	return 0;
}
DEFINE_DEBUGFS_ATTRIBUTE(sha3pl_counter_fops, sha3pl_counter_get, NULL, "%llu\n");

int sha3pl_debugfs_register(void)
{
	int i;

	sha3pl_debugfs_dir = debugfs_create_dir("sha3pl", NULL);
	for (i = 0; i < SHA3PL_COUNTERS; i++)
		debugfs_create_file_unsafe(sha3pl_counter_names[i], 0400, sha3pl_debugfs_dir,
					   &sha3pl_counters[i], &sha3pl_counter_fops);
	return 0;
}

void sha3pl_debugfs_unregister(void)
{
	debugfs_remove_recursive(sha3pl_debugfs_dir);
}
