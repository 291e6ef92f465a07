// SPDX-License-Identifier: MIT
#ifndef SELFTEST_CHECKS_SPEED_H
#define SELFTEST_CHECKS_SPEED_H

#include <stdbool.h>

// Hashes a long message, which the accelerator reads in place and ends with an interrupt. Checks
// the digest and the interrupt, and prints the speed.
// Returns whether the accelerator hashed the long message, and rightly.
bool check_interrupts_and_speed(void);

#endif
