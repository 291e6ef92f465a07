// SPDX-License-Identifier: MIT
// NIST's example values for FIPS 202: the 0-bit and the 1600-bit message.
#ifndef SELFTEST_ANSWERS_H
#define SELFTEST_ANSWERS_H

#include <sha3pl.h>
#include <stdbool.h>

#define MESSAGE_BYTE 0xa3
#define MESSAGE_MAX 200
#define OUTPUT_MAX 512

struct function {
    enum sha3pl_function id;
    const char *name;
    uint8_t rate;
    uint8_t pad;
};

struct answer {
    const struct function *function;
    size_t message_len;
    size_t skipped; // bytes of SHAKE's output that come before `hex`
    const char *hex;
};

extern const struct answer answers[];
extern const size_t answer_count;

size_t answer_output_len(const struct answer *answer);
bool answer_matches(const struct answer *answer, const uint8_t *output);

#endif
