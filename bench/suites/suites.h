// SPDX-License-Identifier: MIT
// The parts of sha3pl-bench. Each adds the rows that are selected to the results.
#ifndef BENCH_SUITES_H
#define BENCH_SUITES_H

// For OPENSSL_CONF. The system's own file might make our provider the peer.
#define NO_CONFIGURATION "/dev/null"

struct settings {
    const char *directory; // for the files that are hashed
    unsigned int file_mib;
    unsigned int keys;
    const char *stock_liboqs;  // the directory of the liboqs.so to compare with
    const char *aws_lc;        // a library to preload, or NULL to leave that peer out
    const char *later_openssl; // the directory of a libcrypto and libssl of 3.5 or later
    char *const *patterns;     // as for row_is_selected()
};

void suite_file(const struct settings *settings);
void suite_pq(const struct settings *settings);
void suite_tls(const struct settings *settings);
void suite_firmware(const struct settings *settings);
void suite_verity(const struct settings *settings);

// The JSON members "file" and "kem", which sum up the large file's rows and ML-KEM-768's. Each
// starts with a comma, and is left out if its rows did not run.
void print_file_summary(void);
void print_kem_summary(void);

#endif
