// SPDX-License-Identifier: MIT
// Which libraries the programs that we start will load. By default they are the system's, alone.
#ifndef BENCH_LIBRARIES_H
#define BENCH_LIBRARIES_H

// Each of these lasts until libraries_choose_default().
void libraries_choose(const char *directory);
void libraries_choose_plugin(void);

void libraries_choose_default(void);

#endif
