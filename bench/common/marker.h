// SPDX-License-Identifier: MIT
#ifndef BENCH_MARKER_H
#define BENCH_MARKER_H

// Does nothing. A profiler that watches for it counts what follows under `label`, until the next
// call; NULL only ends a region. The label must be in a page that has been touched.
void marker(const char *label);

#endif
