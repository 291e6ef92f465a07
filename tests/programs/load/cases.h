// SPDX-License-Identifier: MIT
// The messages that the load hashes, and what OpenSSL makes of them.
#ifndef LOAD_CASES_H
#define LOAD_CASES_H

#include <sha3pl.h>

#define MAX_OUTPUT 400
// Short cases come in rows of one function and the same lengths, whose messages lie end to end.
#define ROW_CASES 16

struct function {
    const char *name;
    enum sha3pl_function id;
    uint8_t rate;
    uint8_t pad;
    // What the crypto API gives.
    size_t digest_size;
};

struct hash {
    const struct function *function;
    const uint8_t *message;
    size_t len;
    size_t file_offset;
    size_t out_len;
    uint8_t output[MAX_OUTPUT];
};

// Holds every message.
extern int cases_file;

// The lengths, but for the short cases', are spread over `doublings` powers of two from `min_len`.
void cases_make(size_t min_len, unsigned long doublings);

const struct hash *cases_any(unsigned *seed);
const struct hash *cases_short_row(unsigned *seed);

#endif
