/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * The ways to give a slice its input. Each adds all @len bytes to the builder's
 * slice, splitting it as need be, and returns 0 or an error.
 */
#ifndef SHA3PL_BATCH_INPUT_INPUT_H
#define SHA3PL_BATCH_INPUT_INPUT_H

#include <linux/types.h>

struct sha3pl_builder;

/* Copies it if it is short. Otherwise pins it, and the device reads it in place. */
int sha3pl_add_memory(struct sha3pl_builder *b, const u8 __user *in, u32 len);
/* The device reads it from the page cache. */
int sha3pl_add_file(struct sha3pl_builder *b, int fd, u64 offset, u32 len);

#endif
