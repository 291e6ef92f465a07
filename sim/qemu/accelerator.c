// SPDX-License-Identifier: GPL-2.0-or-later
/* The accelerator's socket: loads the Verilated RTL and keeps it in step with the board's clock. */
#include "qemu/osdep.h"

#include <dlfcn.h>

#include "accelerator.h"
#include "cache_checker.h"
#include "exec/address-spaces.h"
#include "hw/core/cpu.h"
#include "hw/irq.h"
#include "hw/qdev-properties.h"
#include "locate.h"
#include "placement.h"
#include "qapi/error.h"
#include "qemu/rcu.h"
#include "qemu/seqlock.h"
#include "qemu/timer.h"
#include "system/cpu-timers-internal.h"
#include "system/cpu-timers.h"
#include "system/system.h"

#define REGISTER_SPACE 0x1000
/* Bounds one call of the model, so that QEMU's other threads get their turn. */
#define LONGEST_RUN_NS SCALE_MS
/*
 * Without -icount the clock is the host's, which the model cannot keep up with. It then keeps a
 * time of its own, and runs in slices, between which the CPUs can get at QEMU's lock.
 */
#define FREE_SLICE_NS (2 * SCALE_US)
#define FREE_PAUSE_NS SCALE_US

struct VboardAccelerator {
    VboardPlacement parent_obj;
    char *model_path;
    char *trace_path;
    char *cache_checker_path;
    uint64_t fabric_hz;
    uint32_t latency_factor;

    MemoryRegion registers;
    qemu_irq irq;
    QEMUTimer timer;
    Notifier on_exit;
    const struct vboard_bridge *bridge;
    struct vboard_model *model;
    const struct vboard_profiler *profiler;
    const struct vboard_cache_checker *cache_checker;
    int64_t stall_ns;
    int64_t own_time;
};

static bool cpus_are_asleep(void)
{
    CPUState *cpu;

    CPU_FOREACH (cpu) {
        if (!cpu->halted || cpu_has_work(cpu)) {
            return false;
        }
    }
    return true;
}

bool vboard_board_is_idle(const VboardAccelerator *accelerator)
{
    return !timer_pending((QEMUTimer *)&accelerator->timer) && cpus_are_asleep();
}

struct vboard_counters vboard_accelerator_counters(const VboardAccelerator *accelerator)
{
    return accelerator->bridge->counters(accelerator->model);
}

int64_t vboard_accelerator_stall_ns(const VboardAccelerator *accelerator)
{
    return accelerator->stall_ns;
}

void vboard_accelerator_report_to(VboardAccelerator *accelerator,
                                  const struct vboard_profiler *profiler)
{
    accelerator->profiler = profiler;
}

void vboard_accelerator_command_ended(const VboardAccelerator *accelerator)
{
    if (accelerator->cache_checker) {
        accelerator->cache_checker->command_ended();
    }
}

static void report_busy(const VboardAccelerator *accelerator, bool is_busy)
{
    if (accelerator->profiler) {
        accelerator->profiler->device_is_busy(is_busy);
    }
}

static bool is_ram(uint64_t address, size_t length)
{
    hwaddr offset;
    hwaddr reach = length;

    RCU_READ_LOCK_GUARD();
    MemoryRegion *region = address_space_translate(&address_space_memory, address, &offset, &reach,
                                                   false, MEMTXATTRS_UNSPECIFIED);
    return memory_region_is_ram(region) && reach == length;
}

static bool dma_read(void *context, uint64_t address, void *data, size_t length)
{
    const VboardAccelerator *accelerator = context;

    if (!is_ram(address, length) ||
        address_space_read_full(&address_space_memory, address, MEMTXATTRS_UNSPECIFIED, data,
                                length) != MEMTX_OK) {
        return false;
    }
    if (accelerator->cache_checker) {
        accelerator->cache_checker->device_read(address, data, length);
    }
    return true;
}

static bool dma_write(void *context, uint64_t address, const void *data, size_t length)
{
    const VboardAccelerator *accelerator = context;

    if (!is_ram(address, length)) {
        return false;
    }
    if (accelerator->profiler) {
        accelerator->profiler->device_wrote(address, length);
    }
    if (accelerator->cache_checker) {
        accelerator->cache_checker->device_wrote(address, data, length);
    }
    return address_space_write(&address_space_memory, address, MEMTXATTRS_UNSPECIFIED, data,
                               length) == MEMTX_OK;
}

static void set_interrupt(void *context, bool level)
{
    qemu_set_irq(((VboardAccelerator *)context)->irq, level);
}

static void model_failed(void *context, const char *reason)
{
    vboard_fail(reason);
}

static int64_t model_time(const VboardAccelerator *accelerator)
{
    return icount_enabled() ? qemu_clock_get_ns(QEMU_CLOCK_VIRTUAL) : accelerator->own_time;
}

static void advance(VboardAccelerator *accelerator, int64_t now, int64_t asleep_until)
{
    int64_t next = accelerator->bridge->advance(accelerator->model, now, asleep_until);

    accelerator->own_time = next == VBOARD_NEVER ? now : next;
    if (next == VBOARD_NEVER) {
        timer_del(&accelerator->timer);
        report_busy(accelerator, false);
    } else if (icount_enabled()) {
        timer_mod(&accelerator->timer, next);
    } else {
        timer_mod(&accelerator->timer, qemu_clock_get_ns(QEMU_CLOCK_VIRTUAL) + FREE_PAUSE_NS);
    }
}

void vboard_accelerator_inject(VboardAccelerator *accelerator, uint32_t fault, uint32_t after,
                               uint32_t amount)
{
    int64_t now = model_time(accelerator);

    accelerator->bridge->inject(accelerator->model, now, fault, after, amount);
    advance(accelerator, now, now);
}

static void model_is_due(void *context)
{
    int64_t now = model_time(context);
    int64_t asleep_for = 0;

    if (!icount_enabled()) {
        asleep_for = FREE_SLICE_NS;
    } else if (cpus_are_asleep()) {
        int64_t next_timer = qemu_clock_deadline_ns_all(QEMU_CLOCK_VIRTUAL, QEMU_TIMER_ATTR_ALL);

        asleep_for = qemu_soonest_timeout(next_timer, LONGEST_RUN_NS);
    }
    advance(context, now, now + asleep_for);
}

/* Moves the clock on, as if the running CPU had stalled. */
static void stall_cpu(int64_t nanoseconds)
{
    seqlock_write_lock(&timers_state.vm_clock_seqlock, &timers_state.vm_clock_lock);
    qatomic_set_i64(&timers_state.qemu_icount_bias, timers_state.qemu_icount_bias + nanoseconds);
    seqlock_write_unlock(&timers_state.vm_clock_seqlock, &timers_state.vm_clock_lock);
    /* Its budget of instructions until the next timer is now too large. */
    cpu_exit(current_cpu);
}

static MemTxResult access_register(VboardAccelerator *accelerator, struct vboard_access *access)
{
    int64_t start = model_time(accelerator);
    int64_t end = accelerator->bridge->access(accelerator->model, start, access);

    if (icount_enabled()) {
        stall_cpu(end - start);
        accelerator->stall_ns += end - start;
    }
    report_busy(accelerator, true);
    advance(accelerator, end, end);
    return access->failed ? MEMTX_ERROR : MEMTX_OK;
}

static MemTxResult read_register(void *context, hwaddr offset, uint64_t *value, unsigned size,
                                 MemTxAttrs attributes)
{
    struct vboard_access access = {.offset = offset & ~3U};
    MemTxResult result = access_register(context, &access);

    *value = extract32(access.data, (int)(offset & 3) * 8, (int)size * 8);
    return result;
}

static MemTxResult write_register(void *context, hwaddr offset, uint64_t value, unsigned size,
                                  MemTxAttrs attributes)
{
    struct vboard_access access = {
        .offset = offset & ~3U,
        .data = value << ((offset & 3) * 8),
        .strobes = MAKE_64BIT_MASK(offset & 3, size),
        .is_write = true,
    };

    return access_register(context, &access);
}

static const MemoryRegionOps register_ops = {
    .read_with_attrs = read_register,
    .write_with_attrs = write_register,
    .endianness = DEVICE_LITTLE_ENDIAN,
    .valid = {.min_access_size = 1, .max_access_size = 8},
    .impl = {.min_access_size = 1, .max_access_size = 4},
};

static void finish_model(Notifier *notifier, void *data)
{
    VboardAccelerator *accelerator = container_of(notifier, VboardAccelerator, on_exit);

    accelerator->bridge->finish(accelerator->model);
}

static void accelerator_realize(DeviceState *device, Error **errp)
{
    VboardAccelerator *accelerator = VBOARD_ACCELERATOR(device);
    void *library = dlopen(accelerator->model_path, RTLD_NOW);

    accelerator->bridge = library ? dlsym(library, VBOARD_BRIDGE_SYMBOL) : NULL;
    if (!accelerator->bridge) {
        error_setg(errp, "cannot load the RTL model: %s", dlerror());
        return;
    }

    if (accelerator->cache_checker_path) {
        library = dlopen(accelerator->cache_checker_path, RTLD_NOW);
        accelerator->cache_checker = library ? dlsym(library, VBOARD_CACHE_CHECKER_SYMBOL) : NULL;
        if (!accelerator->cache_checker) {
            error_setg(errp, "cannot load the cache checker: %s", dlerror());
            return;
        }
        accelerator->cache_checker->attach(
            (struct vboard_checked){vboard_locate, vboard_locate_operand, vboard_fail});
    }

    memory_region_init_io(&accelerator->registers, OBJECT(device), &register_ops, accelerator,
                          TYPE_VBOARD_ACCELERATOR, REGISTER_SPACE);
    accelerator->irq = vboard_place(VBOARD_PLACEMENT(device), &accelerator->registers);
    timer_init_ns(&accelerator->timer, QEMU_CLOCK_VIRTUAL, model_is_due, accelerator);
    accelerator->model = accelerator->bridge->create(&(struct vboard_host){
        .context = accelerator,
        .read = dma_read,
        .write = dma_write,
        .set_interrupt = set_interrupt,
        .fail = model_failed,
        .fabric_hz = accelerator->fabric_hz,
        .trace_path = accelerator->trace_path,
        .latency_factor = accelerator->latency_factor,
    });
    accelerator->on_exit.notify = finish_model;
    qemu_add_exit_notifier(&accelerator->on_exit);
}

static const Property accelerator_properties[] = {
    DEFINE_PROP_STRING("model", VboardAccelerator, model_path),
    DEFINE_PROP_STRING("trace", VboardAccelerator, trace_path),
    DEFINE_PROP_STRING("cache-checker", VboardAccelerator, cache_checker_path),
    DEFINE_PROP_UINT64("fabric-hz", VboardAccelerator, fabric_hz, 0),
    DEFINE_PROP_UINT32("latency-factor", VboardAccelerator, latency_factor, 1),
};

static void accelerator_class_init(ObjectClass *class, void *data)
{
    DEVICE_CLASS(class)->realize = accelerator_realize;
    device_class_set_props(DEVICE_CLASS(class), accelerator_properties);
}

static const TypeInfo accelerator_types[] = {{
    .name = TYPE_VBOARD_ACCELERATOR,
    .parent = TYPE_VBOARD_PLACEMENT,
    .instance_size = sizeof(VboardAccelerator),
    .class_init = accelerator_class_init,
}};

DEFINE_TYPES(accelerator_types)
