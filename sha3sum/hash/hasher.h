// SPDX-License-Identifier: MIT
// The interface that hides whether libsha3pl or libkcapi hashes. A hasher takes one message after
// another, each by the calls begin, absorb, finish and read.
#ifndef SHA3SUM_HASHER_H
#define SHA3SUM_HASHER_H

#include <stddef.h>
#include <stdint.h>

#include "algorithm.h"

enum { HASHER_PEEK_BYTES = 64 };

// A call that returns int gives 0 or a negative errno. After an error, only begin and destroy work.
struct hasher {
    // Starts a message, dropping any that was left unfinished.
    int (*begin)(struct hasher *self);
    int (*absorb)(struct hasher *self, const uint8_t *data, size_t size);
    // Absorbs part of a file. If the file is too short, absorbs nothing and gives -ENODATA.
    // NULL in a hasher that cannot take a file.
    int (*absorb_file)(struct hasher *self, int fd, uint64_t offset, uint64_t size);
    // Absorbs the `count` low bits, 1 to 7, as the end of the message.
    // NULL in a hasher that takes only whole bytes.
    int (*absorb_last_bits)(struct hasher *self, uint8_t bits, unsigned count);
    // Ends the message. Nothing can fail after this, so a line of output is never left half done.
    int (*finish)(struct hasher *self);
    // Gives the next bytes: a SHA-3 digest in one call, SHAKE's output in any number.
    void (*read)(struct hasher *self, uint8_t *output, size_t size);
    // Gives the first `driver_bytes` of the output, without using them up. Call it before read.
    void (*peek)(struct hasher *self, uint8_t output[HASHER_PEEK_BYTES]);
    void (*destroy)(struct hasher *self);
};

// Each constructor returns NULL, with errno set, if it fails.

// Hashes with libsha3pl, under the process's offload policy.
struct hasher *library_hasher_create(const struct algorithm *algorithm);

// Hashes on the accelerator through libkcapi. It gives at most `driver_bytes` of output.
struct hasher *kcapi_hasher_create(const struct algorithm *algorithm);

#endif
