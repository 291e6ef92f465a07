// SPDX-License-Identifier: MIT
#include "filter.h"

#include <ctype.h>
#include <string.h>

enum { SAMPLE_BYTES = 512 };

// The length of the UTF-8 character at `data`, or 0 if it is not valid. The length may exceed
// `size`, as the sample can end in mid-character. These are Perl's rules, which also allow
// surrogates, and sequences of up to 7 bytes and of 13.
static size_t utf8_length(const uint8_t *data, size_t size)
{
    size_t length = 0;

    while (length < 8 && data[0] << length & 0x80) {
        length++;
    }
    if (length == 0) {
        return 1;
    }
    if (data[0] < 0xc2) {
        return 0;
    }
    bool lead_is_empty = (data[0] & 0x7f >> length) == 0;

    if (length == 8) {
        length = 13;
    } else if (lead_is_empty && size > 1 && (data[1] & 0x3f) < 0x100 >> length) {
        return 0; // overlong
    }
    for (size_t i = 1; i < length && i < size; i++) {
        if ((data[i] & 0xc0) != 0x80) {
            return 0;
        }
    }
    return length;
}

static bool is_utf8_beyond_ascii(const uint8_t *data, size_t size)
{
    bool beyond_ascii = false;

    for (size_t at = 0, length = 0; at < size; at += length) {
        length = utf8_length(data + at, size - at);
        if (length == 0) {
            return false;
        }
        beyond_ascii |= length > 1;
    }
    return beyond_ascii;
}

// The same guess as Perl's -T operator. Its sha3sum -U changes the newlines only of a file that
// passes, so any other guess would give other digests.
static bool looks_like_text(const uint8_t *data, size_t size)
{
    size_t odd = 0;

    if (is_utf8_beyond_ascii(data, size)) {
        return true;
    }
    for (size_t i = 0; i < size; i++) {
        if (data[i] == '\0') {
            return false;
        }
        odd += !isprint(data[i]) && !strchr("\b\t\n\f\r\033", data[i]);
    }
    return 3 * odd <= size;
}

static size_t unify_newlines(struct filter *filter, uint8_t *data, size_t size)
{
    bool after_return = filter->after_return;
    size_t kept = 0;

    for (size_t i = 0; i < size; i++) {
        uint8_t byte = data[i];

        if (byte != '\n' || !after_return) {
            data[kept++] = byte == '\r' ? '\n' : byte;
        }
        after_return = byte == '\r';
    }
    filter->after_return = after_return;
    return kept;
}

// Packs the characters 0 and 1 into bytes, highest bit first, as Perl's sha3sum does. Bits that do
// not fill a byte stay in the filter.
static size_t pack_bits(struct filter *filter, uint8_t *data, size_t size)
{
    size_t kept = 0;

    for (size_t i = 0; i < size; i++) {
        if (data[i] != '0' && data[i] != '1') {
            continue;
        }
        filter->bits = (uint8_t)(filter->bits << 1 | (data[i] == '1'));
        if (++filter->bit_count == 8) {
            data[kept++] = filter->bits;
            filter->bits = 0;
            filter->bit_count = 0;
        }
    }
    return kept;
}

size_t filter_apply(struct filter *filter, uint8_t *data, size_t size)
{
    if (filter->mode == MODE_UNIVERSAL && !filter->started &&
        !looks_like_text(data, size < SAMPLE_BYTES ? size : SAMPLE_BYTES)) {
        filter->mode = MODE_BINARY;
    }
    filter->started = true;
    if (mode_is_verbatim(filter->mode)) {
        return size;
    }
    return filter->mode == MODE_BITS ? pack_bits(filter, data, size)
                                     : unify_newlines(filter, data, size);
}
