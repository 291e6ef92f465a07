// SPDX-License-Identifier: MIT
#pragma once

#undef static_assert
#define static_assert(condition) _Static_assert(condition, #condition)
