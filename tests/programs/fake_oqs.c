// SPDX-License-Identifier: MIT
// Looks like liboqs to the plugin, and lets a test call the tables that it is given.
#include <oqs/sha3_ops.h>
#include <oqs/sha3x4_ops.h>

void *fake_oqs_table(int four_lanes);

static void *tables[2];

void OQS_SHA3_set_callbacks(struct OQS_SHA3_callbacks *new_callbacks)
{
    tables[0] = new_callbacks;
}

void OQS_SHA3_x4_set_callbacks(struct OQS_SHA3_x4_callbacks *new_callbacks)
{
    tables[1] = new_callbacks;
}

void *fake_oqs_table(int four_lanes)
{
    return tables[four_lanes != 0];
}
