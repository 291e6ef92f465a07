/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The ways for a run's owner to wait for it. */
#ifndef SHA3PL_CORE_WAIT_H
#define SHA3PL_CORE_WAIT_H

#include <linux/types.h>

struct sha3pl_run;

int sha3pl_wait(struct sha3pl_run *run);
bool sha3pl_has_ended(struct sha3pl_run *run);
int sha3pl_spin(struct sha3pl_run *run);

#endif
