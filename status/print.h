// SPDX-License-Identifier: MIT
#ifndef STATUS_PRINT_H
#define STATUS_PRINT_H

#include "status.h"

void print_text(const struct status *status);

// One object, on one line.
void print_json(const struct status *status);

#endif
