// SPDX-License-Identifier: MIT
// Which liboqs the programs that we start will load. By default it is the system's, alone.
#ifndef BENCH_LIBOQS_CHOICE_H
#define BENCH_LIBOQS_CHOICE_H

// Each of these lasts until liboqs_choose_default().
void liboqs_choose_stock(const char *directory);
void liboqs_choose_plugin(void);

void liboqs_choose_default(void);

#endif
