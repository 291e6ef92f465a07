// SPDX-License-Identifier: MIT
#ifndef BENCH_BEHIND_SIGNING_H
#define BENCH_BEHIND_SIGNING_H

#include "row.h"

// Times short hashes, or ML-KEM-768 decapsulations, while two other processes sign without pause.
// Gives false if there is no engine.
bool behind_signing_measure(struct row *row, bool is_kem);

#endif
