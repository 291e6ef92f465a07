// SPDX-License-Identifier: GPL-2.0-only OR MIT
/*
 * Logs which patterns are, and how often, in the board's memory. The patterns come
 * inverted, in hex, so that the test's own copies of them are not found.
 */
#include <linux/highmem.h>
#include <linux/mm.h>
#include <linux/module.h>

/* Its header has moved between kernels. */
#include <linux/kernel.h>
#ifndef hex_asc_lo
#include <linux/hex.h>
#endif

#define PATTERN_BYTES	16
#define PATTERN_WORDS	(PATTERN_BYTES / 4)
#define MAX_PATTERNS	256

static char *inverted[MAX_PATTERNS];
static int count;
module_param_array(inverted, charp, &count, 0);

static u32 patterns[MAX_PATTERNS][PATTERN_WORDS];
static DECLARE_BITMAP(first_halves, U16_MAX + 1);
static unsigned int found[MAX_PATTERNS];

/* The test keeps what it looks for aligned. */
static void scan_page(const u32 *words)
{
	const u32 *at, *last = words + (PAGE_SIZE - PATTERN_BYTES) / sizeof(u32);
	int which, i;

	for (at = words; at <= last; at++) {
		if (!test_bit(~*at & U16_MAX, first_halves))
			continue;
		for (which = 0; which < count; which++) {
			for (i = 0; i < PATTERN_WORDS && ~at[i] == patterns[which][i]; i++)
				;
			found[which] += i == PATTERN_WORDS;
		}
	}
}

static int __init memory_scan_init(void)
{
	unsigned long pfn;
	int which;

	for (which = 0; which < count; which++) {
		if (hex2bin((u8 *)patterns[which], inverted[which], PATTERN_BYTES))
			return -EINVAL;
		set_bit(patterns[which][0] & U16_MAX, first_halves);
	}
	/* Both boards' memory starts at 0. Bounce buffers are among the reserved pages. */
	for (pfn = 0; pfn < get_num_physpages(); pfn++) {
		if (pfn_valid(pfn) && page_is_ram(pfn)) {
			void *bytes = kmap_local_page(pfn_to_page(pfn));

			if (memchr_inv(bytes, 0, PAGE_SIZE))
				scan_page(bytes);
			kunmap_local(bytes);
		}
		cond_resched();
	}
	for (which = 0; which < count; which++)
		if (found[which])
			pr_info("scan: found %d %u times\n", which, found[which]);
	return 0;
}
module_init(memory_scan_init);

MODULE_DESCRIPTION("Looks for secrets left in memory, for sha3pl's tests");
MODULE_LICENSE("Dual MIT/GPL");
