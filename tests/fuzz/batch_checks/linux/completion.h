// SPDX-License-Identifier: MIT
#pragma once

struct completion {
    unsigned done;
};
