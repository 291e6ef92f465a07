/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The platform driver: binding, unbinding, and the kernel's power management calls. */
#ifndef SHA3PL_CORE_PLATFORM_H
#define SHA3PL_CORE_PLATFORM_H

struct sha3pl_hooks;

int sha3pl_platform_register(const struct sha3pl_hooks *hooks);
void sha3pl_platform_unregister(void);

#endif
