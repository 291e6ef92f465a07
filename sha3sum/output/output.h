// SPDX-License-Identifier: MIT
// The lines that sha3sum prints. A write that fails ends the command.
#ifndef SHA3SUM_OUTPUT_H
#define SHA3SUM_OUTPUT_H

#include <stdbool.h>
#include <stdint.h>

#include "encoding.h"
#include "hash/hasher.h"
#include "input/filter.h"

struct format {
    const struct algorithm *algorithm;
    uint64_t output_bytes;
    enum mode mode;
    enum encoding encoding;
    bool tagged;
    bool zero;          // lines end with a zero byte, and names are not escaped
    bool escape_return; // a carriage return in a name becomes \r, as in coreutils but not Perl
};

// Prints a finished hasher's output and the file's name.
void output_digest(const struct format *format, struct hasher *hasher, const char *name);

// Prints "NAME: VERDICT".
void output_verdict(const char *name, const char *verdict);

// Says on standard error why a file has no digest.
void output_failure(const char *name, const char *reason);

void output_close(void);

#endif
