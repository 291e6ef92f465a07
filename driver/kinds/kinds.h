/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Declares each kind in the table. */
#ifndef SHA3PL_KINDS_KINDS_H
#define SHA3PL_KINDS_KINDS_H

#include "batch/kind.h"

#define SHA3PL_KIND(opcode, kind) extern const struct sha3pl_kind kind;
#include "kinds/table.h"
#undef SHA3PL_KIND

#endif
