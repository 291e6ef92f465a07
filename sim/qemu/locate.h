/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef VBOARD_LOCATE_H
#define VBOARD_LOCATE_H

#include "profiler.h"

struct vboard_location vboard_locate(uint64_t address, uint32_t info);
struct vboard_location vboard_locate_operand(uint64_t address, bool is_store);

#endif
