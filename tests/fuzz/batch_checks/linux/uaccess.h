// SPDX-License-Identifier: MIT
#pragma once

// The fuzzer's own memory stands for the caller's.
#define u64_to_user_ptr(address) ((void *)(uintptr_t)(address))
#define copy_from_user(to, from, len) (memcpy(to, from, len), 0)
