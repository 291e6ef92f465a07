/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The base of our devices. QEMU's Xilinx machines take no system bus device from the command line,
 * so ours have no bus, and wire themselves to the address and GIC input in their properties.
 */
#ifndef VBOARD_PLACEMENT_H
#define VBOARD_PLACEMENT_H

#include "exec/memory.h"
#include "hw/qdev-core.h"

#define TYPE_VBOARD_PLACEMENT "vboard-placement"
OBJECT_DECLARE_SIMPLE_TYPE(VboardPlacement, VBOARD_PLACEMENT)

struct VboardPlacement {
    DeviceState parent_obj;
    DeviceState *gic;
    uint64_t address;
    uint32_t interrupt;
};

/* Maps `registers` at the device's address, and returns its interrupt line. */
qemu_irq vboard_place(VboardPlacement *placement, MemoryRegion *registers);

/* Ends the run. ./vboard shows the reason, with the kernel's log. */
G_NORETURN void vboard_fail(const char *reason);

#endif
