// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* Does in the kernel what the virtual board's own tests need to observe. */

#include <linux/completion.h>
#include <linux/io.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/of_address.h>
#include <linux/timekeeping.h>
#include <linux/vmalloc.h>

#define READS 1000

static char *action = "";
module_param(action, charp, 0);
MODULE_PARM_DESC(action, "warn, oops, hang, time-reads or read-uncached");

static unsigned long bad_address;
module_param(bad_address, ulong, 0);
MODULE_PARM_DESC(bad_address, "what the oops writes to");

static unsigned int offset;
module_param(offset, uint, 0);
MODULE_PARM_DESC(offset, "of the register that time-reads reads");

static int time_reads(void)
{
	struct device_node *node = of_find_compatible_node(NULL, NULL, "sha3pl,axi-1.0");
	void __iomem *registers = of_iomap(node, 0);
	unsigned long flags;
	u64 elapsed;
	u32 value;
	int i;

	of_node_put(node);
	if (!registers)
		return -ENODEV;

	local_irq_save(flags);
	elapsed = ktime_get_ns();
	for (i = 0; i < READS; i++)
		value = readl_relaxed(registers + offset);
	elapsed = ktime_get_ns() - elapsed;
	local_irq_restore(flags);

	iounmap(registers);
	pr_info("read %#x in %llu ns\n", value, div_u64(elapsed, READS));
	return 0;
}

/* Reads one page equally often through the cache and past it. */
static int read_uncached(void)
{
	struct page *page = alloc_page(GFP_KERNEL);
	u32 *uncached;
	int i;

	if (!page)
		return -ENOMEM;
	uncached = vmap(&page, 1, VM_MAP, pgprot_writecombine(PAGE_KERNEL));
	for (i = 0; uncached && i < READS; i++) {
		READ_ONCE(*uncached);
		READ_ONCE(*(u32 *)page_address(page));
	}
	vunmap(uncached);
	__free_page(page);
	return uncached ? 0 : -ENOMEM;
}

static int __init vboard_probe_init(void)
{
	DECLARE_COMPLETION_ONSTACK(never);

	if (!strcmp(action, "time-reads"))
		return time_reads();
	if (!strcmp(action, "read-uncached"))
		return read_uncached();

	if (!strcmp(action, "warn"))
		WARN_ON(1);
	else if (!strcmp(action, "oops"))
		WRITE_ONCE(*(int *)bad_address, 0);
	else if (!strcmp(action, "hang"))
		wait_for_completion(&never);
	else
		return -EINVAL;
	return 0;
}
module_init(vboard_probe_init);

MODULE_DESCRIPTION("Probes for the virtual board's tests");
MODULE_LICENSE("Dual MIT/GPL");
