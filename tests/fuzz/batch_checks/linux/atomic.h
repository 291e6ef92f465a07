// SPDX-License-Identifier: MIT
#pragma once

typedef struct {
    int counter;
} atomic_t;
