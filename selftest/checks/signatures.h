// SPDX-License-Identifier: MIT
#ifndef SELFTEST_CHECKS_SIGNATURES_H
#define SELFTEST_CHECKS_SIGNATURES_H

// Checks a known answer for each set of ML-DSA and for one of SLH-DSA, if the bitstream has them.
void check_signatures(void);

#endif
