// SPDX-License-Identifier: MIT
#pragma once

#include <linux/bits.h>
#include <linux/errno.h>

#define U32_MAX UINT32_MAX
#define fallthrough __attribute__((__fallthrough__))
