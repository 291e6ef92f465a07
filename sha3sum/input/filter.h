// SPDX-License-Identifier: MIT
// The modes of Perl's sha3sum. -U and -0 rewrite a file's bytes before they are hashed.
#ifndef SHA3SUM_FILTER_H
#define SHA3SUM_FILTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Each mode's value is the character that marks it in a checksum line.
enum mode {
    MODE_TEXT = ' ',
    MODE_BINARY = '*',
    MODE_UNIVERSAL = 'U', // in a file that looks like text, CR and CRLF become LF
    MODE_BITS = '^',      // the characters 0 and 1 are bits, and the others are dropped
};

// The state for one file. To start, set `mode` and zero the rest.
struct filter {
    enum mode mode;
    bool started;
    bool after_return;
    // The bits that have not made a byte yet.
    uint8_t bits;
    unsigned bit_count;
};

static inline bool mode_is_verbatim(enum mode mode)
{
    return mode == MODE_TEXT || mode == MODE_BINARY;
}

// Rewrites the next piece of the file in place, and gives its new size. The first piece must be
// the whole file or at least 512 bytes, since -U looks at those to tell text from binary.
size_t filter_apply(struct filter *filter, uint8_t *data, size_t size);

#endif
