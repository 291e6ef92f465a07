// SPDX-License-Identifier: MIT
#pragma once

#define GFP_KERNEL 0
