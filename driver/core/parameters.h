/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The module's parameters. They can change at any time, so read them with READ_ONCE(). */
#ifndef SHA3PL_CORE_PARAMETERS_H
#define SHA3PL_CORE_PARAMETERS_H

extern unsigned int sha3pl_poll_us;
extern unsigned int sha3pl_timeout_ms;

#endif
