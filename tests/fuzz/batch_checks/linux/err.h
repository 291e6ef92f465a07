// SPDX-License-Identifier: MIT
#pragma once

#define IS_ERR(pointer) ((uintptr_t)(pointer) > (uintptr_t)-4096)
#define PTR_ERR(pointer) ((int)(intptr_t)(pointer))
