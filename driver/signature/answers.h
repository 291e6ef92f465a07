/* SPDX-License-Identifier: GPL-2.0-only OR MIT */
/* The known answers of ML-DSA and SLH-DSA. */
#ifndef SHA3PL_SIGNATURE_ANSWERS_H
#define SHA3PL_SIGNATURE_ANSWERS_H

struct sha3pl_dev;

int sha3pl_check_signature_answers(struct sha3pl_dev *dev);

#endif
