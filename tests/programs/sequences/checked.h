// SPDX-License-Identifier: MIT
// Calls to liboqs's tables of callbacks, which abort unless the bytes are OpenSSL's.
#ifndef SEQUENCES_CHECKED_H
#define SEQUENCES_CHECKED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MAX_LANES 4

enum shape { SHA3_256, SHA3_384, SHA3_512, SHAKE128, SHAKE256, SHAKE128_X4, SHAKE256_X4, SHAPES };

struct OQS_SHA3_callbacks;
struct OQS_SHA3_x4_callbacks;
struct context;

void checked_use(const struct OQS_SHA3_callbacks *one, const struct OQS_SHA3_x4_callbacks *four);

static inline size_t lanes_of(enum shape shape)
{
    return shape >= SHAKE128_X4 ? MAX_LANES : 1;
}

// Each `in` is a message for each lane, end to end. SHA-3 ignores `out_len`.
void checked_hash(enum shape shape, const uint8_t *in, size_t in_len, size_t out_len,
                  bool in_place);

struct context *checked_create(enum shape shape);
// Resets a context that has been read.
void checked_absorb(struct context *context, const uint8_t *in, size_t len);
// Resets a context that has no more to give, or has given very much.
void checked_squeeze(struct context *context, size_t len);
void checked_reset(struct context *context);
// Into `to` if that is of the same shape; if not, releases it. Returns the copy.
struct context *checked_clone(struct context *to, const struct context *from);
// Takes NULL too.
void checked_release(struct context *context);

#endif
