/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* What differs in the older kernels that vendors' images have. */
#ifndef SHA3PL_COMPAT_H
#define SHA3PL_COMPAT_H

#include <linux/fs.h>
#include <linux/mm.h>
#include <linux/pm.h>
#include <linux/version.h>

#define SHA3PL_LINUX_BEFORE(major, minor) (KERNEL_VERSION(major, minor, 0) > LINUX_VERSION_CODE)

/* A platform driver's remove returned a status. */
#define SHA3PL_REMOVE_RETURNS_INT SHA3PL_LINUX_BEFORE(6, 11)

/* A socket's accept took its arguments singly. */
#define SHA3PL_ACCEPT_TAKES_FLAGS SHA3PL_LINUX_BEFORE(6, 10)

#if SHA3PL_LINUX_BEFORE(6, 3)
#define vm_flags_set(vma, flags) ((vma)->vm_flags |= (flags))
#endif

/* Modules could not call it. An empty read asks the security modules the same. */
#if SHA3PL_LINUX_BEFORE(5, 18)
#define rw_verify_area(direction, file, pos, len) kernel_read(file, NULL, 0, pos)
#endif

/* Both came in 5.17. */
#ifndef DEFINE_SIMPLE_DEV_PM_OPS
#define DEFINE_SIMPLE_DEV_PM_OPS SIMPLE_DEV_PM_OPS
#endif
#ifndef pm_sleep_ptr
#define pm_sleep_ptr(ops) (ops)
#endif

#endif
