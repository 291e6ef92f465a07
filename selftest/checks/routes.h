// SPDX-License-Identifier: MIT
#ifndef SELFTEST_CHECKS_ROUTES_H
#define SELFTEST_CHECKS_ROUTES_H

// Checks the known answers on each route, and that the accelerator gave each one.
void check_routes(void);

#endif
