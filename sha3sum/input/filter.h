// SPDX-License-Identifier: MIT
// Perl's modes, which turn a file into the message that is hashed.
#ifndef SHA3SUM_FILTER_H
#define SHA3SUM_FILTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Each is the character that stands for it in a checksum line.
enum mode {
    MODE_TEXT = ' ',
    MODE_BINARY = '*',
    MODE_UNIVERSAL = 'U', // in a file that looks like text, CR and CRLF become LF
    MODE_BITS = '^',      // the characters 0 and 1 are bits, and the others are dropped
};

// Start with the mode, and zeros.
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

// Rewrites the next piece of the file in place, and gives its new size. The first piece is the
// whole file, or 512 bytes at least.
size_t filter_apply(struct filter *filter, uint8_t *data, size_t size);

#endif
