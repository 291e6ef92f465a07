// SPDX-License-Identifier: GPL-2.0-or-later
/* Tells the profiler whether a load was from cached memory, which QEMU's plugin API does not. */
#include "qemu/osdep.h"

#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/memopidx.h"
#include "locate.h"

/* In Arm's encoding of a page's attributes, this bit of each half means write-back or -through. */
#define ATTRIBUTE_CACHED 0x88

struct vboard_location vboard_locate(uint64_t address, uint32_t info)
{
    CPUTLBEntryFull *page;
    void *host;
    int flags = probe_access_full_mmu(cpu_env(current_cpu), address, 0, MMU_DATA_LOAD,
                                      (int)get_mmuidx(info), &host, &page);

    if (flags & (TLB_INVALID_MASK | TLB_MMIO)) {
        return (struct vboard_location){.is_ram = false};
    }
    return (struct vboard_location){
        .physical = page->phys_addr | (address & ~TARGET_PAGE_MASK),
        .is_ram = true,
        .is_cached = page->extra.arm.pte_attrs & ATTRIBUTE_CACHED,
    };
}
