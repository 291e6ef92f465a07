// SPDX-License-Identifier: GPL-2.0-or-later
#include "qemu/osdep.h"

#include "exec/address-spaces.h"
#include "hw/qdev-properties.h"
#include "placement.h"

qemu_irq vboard_place(VboardPlacement *placement, MemoryRegion *registers)
{
    memory_region_add_subregion(get_system_memory(), placement->address, registers);
    return qdev_get_gpio_in(placement->gic, (int)placement->interrupt);
}

void vboard_fail(const char *reason)
{
    fprintf(stderr, "%s\n", reason);
    exit(EXIT_FAILURE);
}

static const Property placement_properties[] = {
    /* Not "gic", which would make that name ambiguous as a partial path. */
    DEFINE_PROP_LINK("intc", VboardPlacement, gic, TYPE_DEVICE, DeviceState *),
    DEFINE_PROP_UINT64("address", VboardPlacement, address, 0),
    DEFINE_PROP_UINT32("interrupt", VboardPlacement, interrupt, 0),
};

static void placement_class_init(ObjectClass *class, void *data)
{
    device_class_set_props(DEVICE_CLASS(class), placement_properties);
}

static const TypeInfo placement_types[] = {{
    .name = TYPE_VBOARD_PLACEMENT,
    .parent = TYPE_DEVICE,
    .abstract = true,
    .instance_size = sizeof(VboardPlacement),
    .class_init = placement_class_init,
}};

DEFINE_TYPES(placement_types)
