/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* Tests the post-quantum engine, and offers each family of schemes that gives its known answer. */
#ifndef SHA3PL_KEM_ANSWERS_H
#define SHA3PL_KEM_ANSWERS_H

#include <linux/types.h>

struct sha3pl_dev;

int sha3pl_check_kem_answers(struct sha3pl_dev *dev);
bool sha3pl_offers_scheme(const struct sha3pl_dev *dev, u8 scheme);

#endif
