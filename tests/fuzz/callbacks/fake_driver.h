// SPDX-License-Identifier: MIT
// /dev/sha3pl in software, for a program that is linked with --wrap for socket, open and ioctl.
#ifndef FUZZ_FAKE_DRIVER_H
#define FUZZ_FAKE_DRIVER_H

// From now on, each `period`th call fails, and spoils what it may. 0 is for none.
void fake_driver_fail_every(unsigned period);

#endif
