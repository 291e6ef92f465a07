// SPDX-License-Identifier: MIT
#ifndef SELFTEST_CHECKS_THRESHOLD_H
#define SELFTEST_CHECKS_THRESHOLD_H

// Measures how much work makes a trip to the accelerator pay, and prints it as SHA3PL_THRESHOLD.
void check_threshold(void);

#endif
