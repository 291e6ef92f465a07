// SPDX-License-Identifier: MIT
#ifndef SELFTEST_INVENTORY_H
#define SELFTEST_INVENTORY_H

#include <linux/sha3pl.h>
#include <stdbool.h>

// Shows what is loaded. Returns whether the driver has a device, without which nothing else can
// work.
bool check_inventory(void);

// Asks the driver what the hardware can do. Returns whether it answered.
bool inventory_ask(struct sha3pl_info *info);

#endif
