// SPDX-License-Identifier: MIT
#include "encoding.h"

#include <string.h>

static const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static size_t encode_base64(char *text, const uint8_t *bytes, size_t size)
{
    size_t length = 0;

    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t group = 0;

        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (i < count ? bytes[at + i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            text[length++] = (char)(i <= count ? base64_digits[group >> (18 - 6 * i) & 0x3f] : '=');
        }
    }
    return length;
}

size_t encode(enum encoding encoding, char *text, const uint8_t *bytes, size_t size)
{
    const char *digits = encoding == ENCODING_UPPER_HEX ? "0123456789ABCDEF" : "0123456789abcdef";

    if (encoding == ENCODING_BASE64) {
        return encode_base64(text, bytes, size);
    }
    for (size_t i = 0; i < size; i++) {
        text[2 * i] = digits[bytes[i] >> 4];
        text[2 * i + 1] = digits[bytes[i] & 0xf];
    }
    return 2 * size;
}

// Gives more than 15 for a character that is not a hexadecimal digit.
static unsigned hex_value(char digit)
{
    unsigned number = (unsigned char)digit - (unsigned)'0';
    unsigned letter = ((unsigned char)digit | 0x20U) - 'a';

    if (number < 10) {
        return number;
    }
    return letter < 6 ? letter + 10 : 16;
}

bool decode_hex(uint8_t *bytes, const char *text, size_t length)
{
    for (size_t i = 0; i < length / 2; i++) {
        unsigned high = hex_value(text[2 * i]);
        unsigned low = hex_value(text[2 * i + 1]);

        if ((high | low) > 15) {
            return false;
        }
        bytes[i] = (uint8_t)(high << 4 | low);
    }
    return length % 2 == 0 || hex_value(text[length - 1]) <= 15;
}

size_t decode_base64(uint8_t *bytes, const char *text, size_t length)
{
    size_t size = 0;
    unsigned bits = 0;
    unsigned bit_count = 0;

    if (length == 0 || length % 4 != 0) {
        return 0;
    }
    if (text[length - 1] == '=') {
        length -= text[length - 2] == '=' ? 2 : 1;
    }
    for (size_t i = 0; i < length; i++) {
        const char *digit = memchr(base64_digits, text[i], sizeof(base64_digits) - 1);

        if (!digit) {
            return 0;
        }
        bits = bits << 6 | (unsigned)(digit - base64_digits);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size++] = (uint8_t)(bits >> bit_count);
            bits &= (1U << bit_count) - 1;
        }
    }
    return bits == 0 ? size : 0;
}
