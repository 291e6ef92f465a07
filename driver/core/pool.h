/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/*
 * The pool of runs. It bounds the driver's memory, and keeps a few runs ready.
 * Whoever holds a run also keeps that run's struct sha3pl_dev from being freed.
 */
#ifndef SHA3PL_CORE_POOL_H
#define SHA3PL_CORE_POOL_H

#include <linux/types.h>

/*
 * A request for a run is refused if this many are already taken. The steps leave
 * some for the crypto API whatever the batch call's heavy users hold, and some
 * for its light users whatever the others hold.
 */
enum sha3pl_pool_limit {
	SHA3PL_POOL_FOR_GREEDY = 768,
	SHA3PL_POOL_FOR_CRYPTO = 896,
	/* 48 MiB. */
	SHA3PL_POOL_FOR_ALL = 1024,
};

struct sha3pl_dev;
struct sha3pl_info;
struct sha3pl_run;

struct sha3pl_run *sha3pl_pool_get(struct sha3pl_dev *dev, gfp_t gfp, enum sha3pl_pool_limit limit);
void sha3pl_pool_put(struct sha3pl_run *run);
int sha3pl_pool_read_info(struct sha3pl_info *info);
bool sha3pl_pool_is_crowded(void);
unsigned int sha3pl_pool_surplus(void);
bool sha3pl_pool_trim(void);

void sha3pl_pool_init(struct sha3pl_dev *dev);
int sha3pl_pool_fill(struct sha3pl_dev *dev);
void sha3pl_pool_offer(struct sha3pl_dev *dev);
bool sha3pl_pool_in_use(struct sha3pl_dev *dev);
void sha3pl_pool_end_quarantine(struct sha3pl_dev *dev);
void sha3pl_pool_close(struct sha3pl_dev *dev);

#endif
