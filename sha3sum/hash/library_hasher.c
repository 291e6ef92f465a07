// SPDX-License-Identifier: MIT
#include <sha3pl.h>
#include <stdlib.h>

#include "hasher.h"

struct library_hasher {
    struct hasher hasher;
    const struct algorithm *algorithm;
    struct sha3pl_ctx context;
};

static struct library_hasher *library_of(struct hasher *hasher)
{
    return (struct library_hasher *)hasher;
}

static int library_begin(struct hasher *hasher)
{
    struct library_hasher *self = library_of(hasher);

    return sha3pl_init(&self->context, self->algorithm->function);
}

static int library_absorb(struct hasher *hasher, const uint8_t *data, size_t size)
{
    return sha3pl_absorb(&library_of(hasher)->context, data, size);
}

static int library_absorb_file(struct hasher *hasher, int fd, uint64_t offset, uint64_t size)
{
    return sha3pl_absorb_file(&library_of(hasher)->context, fd, offset, size);
}

static int library_absorb_last_bits(struct hasher *hasher, uint8_t bits, unsigned count)
{
    return sha3pl_absorb_last_bits(&library_of(hasher)->context, bits, count);
}

// Nothing to do: libsha3pl ends the message when output is first read, which saves a trip to the
// accelerator.
static int library_finish(struct hasher *hasher)
{
    (void)hasher;
    return 0;
}

static void library_read(struct hasher *hasher, uint8_t *output, size_t size)
{
    struct library_hasher *self = library_of(hasher);
    int error = algorithm_is_extendable(self->algorithm)
                    ? sha3pl_squeeze(&self->context, output, size)
                    : sha3pl_final(&self->context, output, size);

    // These calls fail only if sha3sum misuses them. Stop, or `output` would be taken for a digest.
    if (error) {
        abort();
    }
}

static void library_peek(struct hasher *hasher, uint8_t output[HASHER_PEEK_BYTES])
{
    struct library_hasher copy = *library_of(hasher);

    library_read(&copy.hasher, output, copy.algorithm->driver_bytes);
    sha3pl_wipe(&copy.context);
}

static void library_destroy(struct hasher *hasher)
{
    sha3pl_wipe(&library_of(hasher)->context);
    free(hasher);
}

struct hasher *library_hasher_create(const struct algorithm *algorithm)
{
    struct library_hasher *self = calloc(1, sizeof(*self));

    if (!self) {
        return NULL;
    }
    self->hasher = (struct hasher){
        .begin = library_begin,
        .absorb = library_absorb,
        .absorb_file = library_absorb_file,
        .absorb_last_bits = library_absorb_last_bits,
        .finish = library_finish,
        .read = library_read,
        .peek = library_peek,
        .destroy = library_destroy,
    };
    self->algorithm = algorithm;
    return &self->hasher;
}
