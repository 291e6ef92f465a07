// SPDX-License-Identifier: MIT
#ifndef SELFTEST_INVENTORY_H
#define SELFTEST_INVENTORY_H

#include <stdbool.h>

// Shows what is loaded. Returns whether the driver has a device, without which nothing else can
// work.
bool check_inventory(void);

#endif
