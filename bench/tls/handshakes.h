// SPDX-License-Identifier: MIT
#ifndef BENCH_HANDSHAKES_H
#define BENCH_HANDSHAKES_H

#include <stddef.h>

// Whole TLS 1.3 handshakes in memory, of which only the server's part is timed. `certificate` is an
// ML-DSA set, or "ECDSA" for P-256. Prints the row tls/GROUP/CERTIFICATE/CONTENDER.
void measure_handshakes(const char *group, const char *certificate, const char *contender,
                        size_t count);

#endif
