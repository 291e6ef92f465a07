// SPDX-License-Identifier: MIT
// What firmware can ask of the simulation. main()'s result is the run's status.
#ifndef FIRMWARE_HOST_H
#define FIRMWARE_HOST_H

#include <stddef.h>
#include <stdint.h>

// NOLINTNEXTLINE(performance-no-int-to-ptr)
#define ACCELERATOR ((struct sha3pl_obi *)0x10000000)

void host_read(void *bytes, size_t length);
uint32_t host_read_word(void);
void host_write(const void *bytes, size_t length);

// Records the cycle, and the simulation's counts of permutations. Two marks make a span.
void host_mark(void);

// Lowers the timer's interrupt, and raises it after so many cycles; or with 0, never.
void host_set_timer(uint32_t cycles);

// Called for each trap, with its cause. Unless a program has its own, this ends the run.
void on_trap(uint32_t cause);

#endif
