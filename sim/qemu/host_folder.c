// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A virtio-mmio transport for a 9p folder, whose requests finish before the CPU's next instruction.
 *
 * With the ordinary transport the guest sleeps while the host works, and its clock leaps from timer
 * to timer meanwhile. Then no two boots would be alike, and board time would not repeat.
 */
#include "qemu/osdep.h"

#include "block/aio.h"
#include "hw/9pfs/virtio-9p.h"
#include "hw/qdev-properties.h"
#include "hw/virtio/virtio-mmio.h"
#include "placement.h"
#include "qapi/error.h"
#include "qemu/main-loop.h"
#include "standard-headers/linux/virtio_mmio.h"

#define TYPE_VBOARD_HOST_FOLDER "vboard-host-folder"
OBJECT_DECLARE_SIMPLE_TYPE(VboardHostFolder, VBOARD_HOST_FOLDER)

struct VboardHostFolder {
    VboardPlacement parent_obj;
    VirtIOMMIOProxy *transport;
    /* Covers the transport's own QueueNotify register. */
    MemoryRegion doorbell;
};

static uint64_t read_doorbell(void *context, hwaddr offset, unsigned size)
{
    return 0;
}

static void write_doorbell(void *context, hwaddr offset, uint64_t value, unsigned size)
{
    VboardHostFolder *folder = context;
    VirtIODevice *device = virtio_bus_get_device(&folder->transport->bus);

    virtio_queue_notify(device, 0);
    while (!QLIST_EMPTY(&VIRTIO_9P(device)->state.active_list)) {
        aio_poll(qemu_get_aio_context(), true);
    }
}

static const MemoryRegionOps doorbell_ops = {
    .read = read_doorbell,
    .write = write_doorbell,
    .endianness = DEVICE_LITTLE_ENDIAN,
};

static void host_folder_realize(DeviceState *device, Error **errp)
{
    VboardHostFolder *folder = VBOARD_HOST_FOLDER(device);
    DeviceState *transport = qdev_new(TYPE_VIRTIO_MMIO);
    SysBusDevice *on_bus = SYS_BUS_DEVICE(transport);

    qdev_prop_set_bit(transport, "force-legacy", false);
    qdev_prop_set_bit(transport, "ioeventfd", false);
    if (!sysbus_realize_and_unref(on_bus, errp)) {
        return;
    }
    folder->transport = VIRTIO_MMIO(transport);

    MemoryRegion *registers = sysbus_mmio_get_region(on_bus, 0);

    memory_region_init_io(&folder->doorbell, OBJECT(device), &doorbell_ops, folder,
                          TYPE_VBOARD_HOST_FOLDER, sizeof(uint32_t));
    memory_region_add_subregion(registers, VIRTIO_MMIO_QUEUE_NOTIFY, &folder->doorbell);
    sysbus_connect_irq(on_bus, 0, vboard_place(VBOARD_PLACEMENT(device), registers));
}

static void host_folder_class_init(ObjectClass *class, void *data)
{
    DEVICE_CLASS(class)->realize = host_folder_realize;
}

static const TypeInfo host_folder_types[] = {{
    .name = TYPE_VBOARD_HOST_FOLDER,
    .parent = TYPE_VBOARD_PLACEMENT,
    .instance_size = sizeof(VboardHostFolder),
    .class_init = host_folder_class_init,
}};

DEFINE_TYPES(host_folder_types)
