// SPDX-License-Identifier: GPL-2.0-or-later
/* Tells our plugins whether an address is in cached memory, which QEMU's plugin API does not. */
#include "qemu/osdep.h"

#include "cpu.h"
#include "exec/exec-all.h"
#include "exec/memopidx.h"
#include "locate.h"

/* In Arm's encoding of a page's attributes, this bit of each half means write-back or -through. */
#define ATTRIBUTE_CACHED 0x88

static struct vboard_location locate(uint64_t address, MMUAccessType access, int mmu_index)
{
    CPUTLBEntryFull *page;
    void *host;
    int flags =
        probe_access_full_mmu(cpu_env(current_cpu), address, 0, access, mmu_index, &host, &page);

    if (flags & (TLB_INVALID_MASK | TLB_MMIO)) {
        return (struct vboard_location){.is_ram = false};
    }
    return (struct vboard_location){
        .physical = page->phys_addr | (address & ~TARGET_PAGE_MASK),
        .is_ram = true,
        .is_cached = page->extra.arm.pte_attrs & ATTRIBUTE_CACHED,
    };
}

struct vboard_location vboard_locate(uint64_t address, uint32_t info)
{
    return locate(address, MMU_DATA_LOAD, (int)get_mmuidx(info));
}

struct vboard_location vboard_locate_operand(uint64_t address, bool is_store)
{
    return locate(address, is_store ? MMU_DATA_STORE : MMU_DATA_LOAD,
                  cpu_mmu_index(current_cpu, false));
}
