/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * Takes runs back from those who hold them and are not using them: tickets that
 * nobody has collected, and areas. It happens when someone else needs a run, and
 * when the kernel needs memory. The holders lose nothing but time.
 */
#ifndef SHA3PL_BATCH_IDLE_H
#define SHA3PL_BATCH_IDLE_H

int sha3pl_idle_register(void);
void sha3pl_idle_unregister(void);

#endif
