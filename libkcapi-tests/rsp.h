// SPDX-License-Identifier: MIT
// Reads NIST's CAVP response files for SHA-3 and SHAKE, a vector at a time.
// A file that cannot be read or understood ends the program, with its name and line.
#ifndef CAVP_RSP_H
#define CAVP_RSP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// No message or output may be longer. NIST's longest is under 18 KiB.
enum { RSP_MAX_BYTES = 1 << 16 };

struct bytes {
    size_t size;
    uint8_t data[RSP_MAX_BYTES];
};

struct rsp {
    // From the header.
    const char *function; // the kernel's name for it, such as "sha3-256"
    bool is_shake;
    bool is_monte_carlo;
    size_t min_output_bytes;
    size_t max_output_bytes;

    // The current vector. In a Monte Carlo file, the message is the first seed.
    struct bytes message;
    struct bytes expected;
    unsigned long line_number;

    // The reader's own.
    const char *path;
    FILE *file;
    char *line;
    size_t line_capacity;
    bool has_message;
    long message_bits; // -1 if the vector does not say
    long output_bits;  // likewise
};

struct rsp *rsp_open(const char *path);

// Moves to the next vector; false at the end of the file.
bool rsp_next(struct rsp *rsp);

void rsp_close(struct rsp *rsp);

#endif
