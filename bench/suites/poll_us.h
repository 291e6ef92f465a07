// SPDX-License-Identifier: MIT
// The driver's parameter of that name.
#ifndef BENCH_POLL_US_H
#define BENCH_POLL_US_H

#include <stdbool.h>

// Exits if the driver is not loaded.
unsigned long poll_us_read(void);

// Sets it to 0, until poll_us_restore() or the program's end. False if that is not permitted.
bool poll_us_turn_off(void);
void poll_us_restore(void);

#endif
