// SPDX-License-Identifier: MIT
#ifndef BENCH_UNPREDICTED_H
#define BENCH_UNPREDICTED_H

// Gives liboqs the simplest callbacks that use the accelerator: each call that needs a permutation
// is a system call, and four lanes are four. This is what the plugin's batching is compared with.
void unpredicted_install(void);

#endif
