/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef VBOARD_ACCELERATOR_H
#define VBOARD_ACCELERATOR_H

#include "bridge.h"
#include "profiler.h"
#include "qom/object.h"

#define TYPE_VBOARD_ACCELERATOR "vboard-accelerator"
OBJECT_DECLARE_SIMPLE_TYPE(VboardAccelerator, VBOARD_ACCELERATOR)

struct vboard_counters vboard_accelerator_counters(const VboardAccelerator *accelerator);

void vboard_accelerator_inject(VboardAccelerator *accelerator, uint32_t fault, uint32_t after,
                               uint32_t amount);

void vboard_accelerator_report_to(VboardAccelerator *accelerator,
                                  const struct vboard_profiler *profiler);

void vboard_accelerator_command_ended(const VboardAccelerator *accelerator);

/* How long register accesses have held the CPUs up, since boot. */
int64_t vboard_accelerator_stall_ns(const VboardAccelerator *accelerator);

/* Whether the accelerator is idle and every CPU is waiting for an interrupt. */
bool vboard_board_is_idle(const VboardAccelerator *accelerator);

#endif
