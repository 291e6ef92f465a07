// SPDX-License-Identifier: MIT
#pragma once

struct list_head {
    struct list_head *next, *prev;
};
