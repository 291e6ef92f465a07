// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The host's end of link_registers.h: the command's streams, the counts for --stats, faults, a
 * watchdog, and the pacing that keeps a board that waits for input from spinning the host.
 */
#include "qemu/osdep.h"

#include <dlfcn.h>
#include <poll.h>

#include "accelerator.h"
#include "exec/cpu-common.h"
#include "hw/core/cpu.h"
#include "hw/irq.h"
#include "hw/qdev-properties.h"
#include "link_registers.h"
#include "locate.h"
#include "placement.h"
#include "profiler.h"
#include "qapi/error.h"
#include "qemu/seqlock.h"
#include "qemu/timer.h"
#include "system/cpu-timers-internal.h"
#include "system/cpu-timers.h"

#define TYPE_VBOARD_HOST_LINK "vboard-host-link"
OBJECT_DECLARE_SIMPLE_TYPE(VboardHostLink, VBOARD_HOST_LINK)

#define REGISTER_SPACE 0x1000
/* While input is awaited, it is looked for this often, in board time. */
#define INPUT_POLL_MS 10

struct VboardHostLink {
    VboardPlacement parent_obj;
    VboardAccelerator *accelerator;
    int32_t fds[LINK_STREAM_COUNT];
    char *profiler_path;

    const struct vboard_profiler *profiler;
    MemoryRegion region;
    qemu_irq irq;
    QEMUTimer input_timer;
    QEMUTimer watchdog;
    uint32_t registers[LINK_REGISTER_COUNT];
    struct vboard_counters counters_at_start;
    int64_t started_at;
    uint8_t buffer[LINK_MAX_LENGTH];
};

static int64_t board_time(void)
{
    return qemu_clock_get_ns(QEMU_CLOCK_VIRTUAL);
}

static bool is_ready(int fd, short events, int timeout_ms)
{
    return poll(&(struct pollfd){.fd = fd, .events = events}, 1, timeout_ms) > 0;
}

static void await_input(VboardHostLink *link)
{
    timer_mod(&link->input_timer, board_time() + ((int64_t)INPUT_POLL_MS * SCALE_MS));
}

/* An idle board's clock would race ahead. Blocking here slows it to about the host's. */
static void poll_input(void *context)
{
    VboardHostLink *link = context;
    bool races = icount_enabled() && vboard_board_is_idle(link->accelerator);
    int timeout_ms = races ? INPUT_POLL_MS : 0;

    if (is_ready(link->fds[LINK_STDIN], POLLIN, timeout_ms)) {
        qemu_irq_raise(link->irq);
    } else {
        await_input(link);
    }
}

static void watchdog_expired(void *context)
{
    vboard_fail("the kernel hangs: no process has run for " stringify(
        LINK_HEARTBEAT_LIMIT_S) " seconds of board time");
}

static void restart_watchdog(VboardHostLink *link)
{
    timer_mod(&link->watchdog, board_time() + (LINK_HEARTBEAT_LIMIT_S * NANOSECONDS_PER_SECOND));
}

static bool copy_buffer(VboardHostLink *link, size_t length, bool to_guest)
{
    vaddr address =
        deposit64(link->registers[LINK_BUFFER_LOW], 32, 32, link->registers[LINK_BUFFER_HIGH]);

    return cpu_memory_rw_debug(current_cpu, address, link->buffer, length, to_guest) == 0;
}

static int32_t read_stream(VboardHostLink *link, int fd, size_t length)
{
    qemu_irq_lower(link->irq);
    /* Once read, the bytes cannot be put back, so try the buffer first. */
    if (!copy_buffer(link, length, false)) {
        return LINK_UNMAPPED;
    }
    if (is_ready(fd, POLLIN, 0)) {
        ssize_t count = read(fd, link->buffer, length);

        if (count >= 0) {
            copy_buffer(link, count, true);
            return (int32_t)count;
        }
        if (errno != EAGAIN && errno != EINTR) {
            vboard_fail(g_strdup_printf("cannot read standard input: %s", strerror(errno)));
        }
    }
    await_input(link);
    return LINK_NOT_READY;
}

static int32_t write_stream(VboardHostLink *link, int fd, size_t length)
{
    if (!copy_buffer(link, length, false)) {
        return LINK_UNMAPPED;
    }
    for (size_t done = 0; done < length;) {
        ssize_t count = write(fd, link->buffer + done, length - done);

        if (count >= 0) {
            done += count;
        } else if (errno == EAGAIN) {
            is_ready(fd, POLLOUT, -1);
        } else if (errno != EINTR) {
            /* A reader that left is the command's business. Lost output is the run's failure. */
            if (errno != EPIPE) {
                vboard_fail(g_strdup_printf("cannot write the output: %s", strerror(errno)));
            }
            return LINK_REFUSED;
        }
    }
    return (int32_t)length;
}

static void report_counts(VboardHostLink *link)
{
    struct vboard_counters start = link->counters_at_start;
    struct vboard_counters end = vboard_accelerator_counters(link->accelerator);

    dprintf(link->fds[LINK_REPORT],
            "counts %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRId64 " %" PRIu64 " %" PRIu64 "\n",
            end.permutations - start.permutations, end.interrupts - start.interrupts,
            end.cycles - start.cycles, board_time() - link->started_at, end.pq_jobs - start.pq_jobs,
            end.pq_busy_cycles - start.pq_busy_cycles);
}

/* The bias is what the clock has moved beyond its instructions: stalls, and sleep. */
static uint64_t asleep_ns(void *context)
{
    const VboardHostLink *link = context;

    return qatomic_read_i64(&timers_state.qemu_icount_bias) -
           vboard_accelerator_stall_ns(link->accelerator);
}

static struct vboard_reading read_for_profiler(void *context)
{
    VboardHostLink *link = context;
    struct vboard_counters counters = vboard_accelerator_counters(link->accelerator);

    return (struct vboard_reading){
        .board_ns = board_time(),
        .asleep_ns = asleep_ns(link),
        .register_ns = vboard_accelerator_stall_ns(link->accelerator),
        .permutations = counters.permutations,
        .interrupts = counters.interrupts,
        .pq_jobs = counters.pq_jobs,
        .pq_busy_cycles = counters.pq_busy_cycles,
    };
}

static int32_t perform(VboardHostLink *link, uint32_t call)
{
    int fd = link->fds[link->registers[LINK_STREAM] % LINK_STREAM_COUNT];
    size_t length = MIN(link->registers[LINK_LENGTH], LINK_MAX_LENGTH);

    switch (call) {
    case LINK_READ:
        return read_stream(link, fd, length);
    case LINK_WRITE:
        return write_stream(link, fd, length);
    case LINK_START_COUNTING:
        link->counters_at_start = vboard_accelerator_counters(link->accelerator);
        link->started_at = board_time();
        if (link->profiler) {
            vboard_accelerator_report_to(link->accelerator, link->profiler);
            link->profiler->start(
                (struct vboard_observed){link, read_for_profiler, asleep_ns, vboard_locate});
        }
        return 0;
    case LINK_STOP_COUNTING:
        report_counts(link);
        vboard_accelerator_command_ended(link->accelerator);
        if (link->profiler) {
            link->profiler->stop();
        }
        return 0;
    case LINK_HEARTBEAT:
        restart_watchdog(link);
        return 0;
    default:
        return LINK_REFUSED;
    }
}

static uint64_t read_register(void *context, hwaddr offset, unsigned size)
{
    VboardHostLink *link = context;
    hwaddr index = offset / sizeof(uint32_t);

    if (index == LINK_FAULTS_STRUCK) {
        return (uint32_t)vboard_accelerator_counters(link->accelerator).faults;
    }
    return index < LINK_REGISTER_COUNT ? link->registers[index] : 0;
}

static void write_register(void *context, hwaddr offset, uint64_t value, unsigned size)
{
    VboardHostLink *link = context;
    hwaddr index = offset / sizeof(uint32_t);

    if (index == LINK_CALL) {
        link->registers[LINK_RESULT] = perform(link, value);
    } else if (index == LINK_FAULT) {
        vboard_accelerator_inject(link->accelerator, value, link->registers[LINK_FAULT_AFTER],
                                  link->registers[LINK_FAULT_AMOUNT]);
    } else if (index < LINK_REGISTER_COUNT) {
        link->registers[index] = value;
    }
}

static const MemoryRegionOps register_ops = {
    .read = read_register,
    .write = write_register,
    .endianness = DEVICE_LITTLE_ENDIAN,
    .valid = {.min_access_size = 4, .max_access_size = 4},
};

static void host_link_realize(DeviceState *device, Error **errp)
{
    VboardHostLink *link = VBOARD_HOST_LINK(device);

    if (link->profiler_path) {
        void *library = dlopen(link->profiler_path, RTLD_NOW);

        link->profiler = library ? dlsym(library, VBOARD_PROFILER_SYMBOL) : NULL;
        if (!link->profiler) {
            error_setg(errp, "cannot load the profiler: %s", dlerror());
            return;
        }
    }
    memory_region_init_io(&link->region, OBJECT(device), &register_ops, link, TYPE_VBOARD_HOST_LINK,
                          REGISTER_SPACE);
    link->irq = vboard_place(VBOARD_PLACEMENT(device), &link->region);
    timer_init_ns(&link->input_timer, QEMU_CLOCK_VIRTUAL, poll_input, link);
    timer_init_ns(&link->watchdog, QEMU_CLOCK_VIRTUAL, watchdog_expired, link);
    restart_watchdog(link);
}

static const Property host_link_properties[] = {
    DEFINE_PROP_LINK("accelerator", VboardHostLink, accelerator, TYPE_VBOARD_ACCELERATOR,
                     VboardAccelerator *),
    DEFINE_PROP_INT32("stdin", VboardHostLink, fds[LINK_STDIN], -1),
    DEFINE_PROP_INT32("stdout", VboardHostLink, fds[LINK_STDOUT], -1),
    DEFINE_PROP_INT32("stderr", VboardHostLink, fds[LINK_STDERR], -1),
    DEFINE_PROP_INT32("request", VboardHostLink, fds[LINK_REQUEST], -1),
    DEFINE_PROP_INT32("report", VboardHostLink, fds[LINK_REPORT], -1),
    DEFINE_PROP_STRING("profiler", VboardHostLink, profiler_path),
};

static void host_link_class_init(ObjectClass *class, void *data)
{
    DEVICE_CLASS(class)->realize = host_link_realize;
    device_class_set_props(DEVICE_CLASS(class), host_link_properties);
}

static const TypeInfo host_link_types[] = {{
    .name = TYPE_VBOARD_HOST_LINK,
    .parent = TYPE_VBOARD_PLACEMENT,
    .instance_size = sizeof(VboardHostLink),
    .class_init = host_link_class_init,
}};

DEFINE_TYPES(host_link_types)
