/* SPDX-License-Identifier: MIT */
/*
 * The interface between QEMU's device and the Verilated RTL, a shared library that it loads.
 *
 * Times are board nanoseconds. The model runs ahead of the CPUs, but never past the next thing
 * that they could notice, and never further than a register access would take to reach it. So
 * each event lands on its own cycle, however many cycles one call simulates.
 */
#ifndef VBOARD_BRIDGE_H
#define VBOARD_BRIDGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define VBOARD_BRIDGE_SYMBOL "vboard_bridge"
#define VBOARD_NEVER INT64_MAX

/* What the board gives the model. `read` and `write` return false outside RAM. */
struct vboard_host {
    void *context;
    bool (*read)(void *context, uint64_t address, void *data, size_t length);
    bool (*write)(void *context, uint64_t address, const void *data, size_t length);
    void (*set_interrupt)(void *context, bool level);
    /* Ends the run, and does not return. */
    void (*fail)(void *context, const char *reason);
    uint64_t fabric_hz;
    /* Where to write waveforms, or NULL. */
    const char *trace_path;
    /* Multiplies every latency in time_model.h. */
    int64_t latency_factor;
};

struct vboard_access {
    uint32_t offset;
    uint32_t data;
    uint8_t strobes;
    bool is_write;
    /* Set if the RTL answers with an error. */
    bool failed;
};

struct vboard_counters {
    uint64_t permutations;
    uint64_t interrupts;
    uint64_t cycles;
    uint64_t faults;
    uint64_t pq_jobs;
    uint64_t pq_busy_cycles;
};

struct vboard_model;

struct vboard_bridge {
    /* Builds the model and resets it. */
    struct vboard_model *(*create)(const struct vboard_host *host);
    /* Completes the waveform file, if there is one. */
    void (*finish)(struct vboard_model *model);
    /* Performs a register access that a CPU starts at `now`. Returns when the CPU may go on. */
    int64_t (*access)(struct vboard_model *model, int64_t now, struct vboard_access *access);
    /*
     * Makes visible what is due at `now`, and runs ahead. No CPU runs before `asleep_until`,
     * unless the model interrupts it. Returns when to call again, or VBOARD_NEVER once the RTL is
     * idle: then call again after the next access.
     */
    int64_t (*advance)(struct vboard_model *model, int64_t now, int64_t asleep_until);
    /* Takes an enum link_fault and its two numbers. Call `advance` afterwards. */
    void (*inject)(struct vboard_model *model, int64_t now, uint32_t fault, uint32_t after,
                   uint32_t amount);
    struct vboard_counters (*counters)(const struct vboard_model *model);
};

#endif
