// SPDX-License-Identifier: MIT
// What --report adds to the checks. Nothing here may identify a machine or its owner.
#ifndef SELFTEST_FACTS_H
#define SELFTEST_FACTS_H

// The board's model, its processor's clock and its power settings.
void show_board(void);

// The time of each ML-KEM-768 operation, if the engine offers it.
void show_engine_times(void);

#endif
