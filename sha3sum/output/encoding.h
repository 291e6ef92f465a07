// SPDX-License-Identifier: MIT
// Converts digests to and from hexadecimal and base64.
#ifndef SHA3SUM_ENCODING_H
#define SHA3SUM_ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum encoding { ENCODING_HEX, ENCODING_UPPER_HEX, ENCODING_BASE64 };

// Gives the length of the text, which has no terminator and is at most 2 * size + 2.
size_t encode(enum encoding encoding, char *text, const uint8_t *bytes, size_t size);

// False unless `text` has only hexadecimal digits. If `length` is odd, the last is not decoded.
bool decode_hex(uint8_t *bytes, const char *text, size_t length);

// Gives the number of bytes, or 0 unless `text` is exactly what `encode` would write for them.
size_t decode_base64(uint8_t *bytes, const char *text, size_t length);

#endif
