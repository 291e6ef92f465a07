// SPDX-License-Identifier: MIT
// The accelerator's node in the running device tree.
#ifndef SELFTEST_NODE_H
#define SELFTEST_NODE_H

#include <limits.h>
#include <stdbool.h>

#define NODE_COMPATIBLE "sha3pl,axi-1.0"

struct node {
    char path[PATH_MAX]; // from the tree's root
    bool enabled;
    bool has_interrupt;
};

// Finds an enabled node, or else a disabled one. NULL if there is neither.
const struct node *node_find(void);

#endif
