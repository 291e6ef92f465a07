// SPDX-License-Identifier: MIT
// Checks one file of vectors on one route.
#ifndef CAVP_CHECK_H
#define CAVP_CHECK_H

#include "route.h"

// Each vector of a file is counted once.
struct tally {
    unsigned long passed;
    unsigned long prefix_passed; // the route's output is shorter, and all of it is right
    unsigned long failed;
    unsigned long inexpressible; // the route cannot give the output that the chain needs
    unsigned long not_run;       // Monte Carlo checkpoints past the limit
};

// Names each failed vector on standard error.
struct tally check_file(const char *path, route_opener *open_route, unsigned long max_checkpoints);

#endif
