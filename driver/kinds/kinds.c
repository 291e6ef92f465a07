// SPDX-License-Identifier: GPL-2.0-only OR MIT
/* The table as an array, by opcode. */
#include "kinds/kinds.h"

const struct sha3pl_kind *const sha3pl_kinds[SHA3PL_OPCODES] = {
#define SHA3PL_KIND(opcode, kind) [opcode] = &(kind),
#include "kinds/table.h"
};
