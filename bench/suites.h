// SPDX-License-Identifier: MIT
// The parts of the benchmark. Each prints one JSON object, and exits if its contenders disagree.
#ifndef BENCH_SUITES_H
#define BENCH_SUITES_H

struct settings {
    const char *directory; // for the file that is hashed
    unsigned int file_mib;
    unsigned int keys;
    const char *stock_liboqs; // the directory of the liboqs.so to compare with
};

void suite_file(const struct settings *settings);
void suite_kem(const struct settings *settings);

#endif
