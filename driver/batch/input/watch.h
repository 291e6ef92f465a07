/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * Notices a file that changes while the device reads it. The device reads the
 * page cache itself, some time after the pages were looked up, and truncation
 * zeroes part of a page in place. So it could hash bytes that the file never held.
 */
#ifndef SHA3PL_BATCH_INPUT_WATCH_H
#define SHA3PL_BATCH_INPUT_WATCH_H

#include <linux/types.h>

struct file;

int sha3pl_watch_begin(struct list_head *watches, struct file *file, loff_t end);
int sha3pl_watches_end(struct list_head *watches);

#endif
