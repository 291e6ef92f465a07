// SPDX-License-Identifier: MIT
#include <errno.h>
#include <kcapi.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "hasher.h"

enum {
    MAX_DIGEST_BYTES = 64,
    // The kernel cuts a send into requests of this many pages.
    REQUEST_PAGES = 16,
};

struct kcapi_hasher {
    struct hasher hasher;
    const struct algorithm *algorithm;
    struct kcapi_handle *handle;
    size_t page_size;
    bool unfinished; // the socket may hold part of a message
    uint8_t digest[MAX_DIGEST_BYTES];
    size_t bytes_read;
};

static struct kcapi_hasher *kcapi_of(struct hasher *hasher)
{
    return (struct kcapi_hasher *)hasher;
}

static int open_handle(struct kcapi_hasher *self)
{
    struct kcapi_handle *handle = NULL;
    int error = kcapi_md_init(&handle, self->algorithm->driver_name, 0);

    if (error) {
        return error;
    }
    // libkcapi passes large updates through a pipe, with vmsplice and splice. If the pipe is too
    // small it uses send, which pins the same pages in one system call instead of two. So shrink
    // the pipe. If that fails, only speed is lost.
    (void)kcapi_set_maxsplicesize(handle, (unsigned int)self->page_size);
    kcapi_md_destroy(self->handle);
    self->handle = handle;
    return 0;
}

static int kcapi_begin(struct hasher *hasher)
{
    struct kcapi_hasher *self = kcapi_of(hasher);
    int error = self->unfinished ? open_handle(self) : 0;

    self->unfinished = true;
    return error;
}

// Sends at most one of the kernel's requests at a time, so that any failure is reported. In a
// longer send, if a later request cannot read its pages, the kernel drops the hash so far and
// returns a short count. libkcapi would then send the rest, and report success for a wrong digest.
static int kcapi_absorb(struct hasher *hasher, const uint8_t *data, size_t size)
{
    struct kcapi_hasher *self = kcapi_of(hasher);

    while (size > 0) {
        size_t room = REQUEST_PAGES * self->page_size - (uintptr_t)data % self->page_size;
        size_t piece = size < room ? size : room;
        ssize_t result = kcapi_md_update(self->handle, data, piece);

        // libkcapi gives an error as -errno, except that a small update gives send's own -1.
        if (result < 0) {
            return result == -1 ? -errno : (int)result;
        }
        data += piece;
        size -= piece;
    }
    return 0;
}

static int kcapi_finish(struct hasher *hasher)
{
    struct kcapi_hasher *self = kcapi_of(hasher);
    size_t size = self->algorithm->driver_bytes;
    // Not kcapi_md_final: libkcapi opens its socket at the first update, and an empty message has
    // had none. This call makes an empty update first.
    ssize_t result = kcapi_md_digest(self->handle, NULL, 0, self->digest, size);

    if (result < 0) {
        return (int)result;
    }
    if ((size_t)result != size) {
        return -EIO;
    }
    self->unfinished = false;
    self->bytes_read = 0;
    return 0;
}

static void kcapi_read(struct hasher *hasher, uint8_t *output, size_t size)
{
    struct kcapi_hasher *self = kcapi_of(hasher);

    if (size > self->algorithm->driver_bytes - self->bytes_read) {
        abort();
    }
    memcpy(output, self->digest + self->bytes_read, size);
    self->bytes_read += size;
}

static void kcapi_peek(struct hasher *hasher, uint8_t output[HASHER_PEEK_BYTES])
{
    struct kcapi_hasher *self = kcapi_of(hasher);

    memcpy(output, self->digest, self->algorithm->driver_bytes);
}

static void kcapi_destroy(struct hasher *hasher)
{
    kcapi_md_destroy(kcapi_of(hasher)->handle);
    free(hasher);
}

struct hasher *kcapi_hasher_create(const struct algorithm *algorithm)
{
    struct kcapi_hasher *self = calloc(1, sizeof(*self));

    if (!self) {
        return NULL;
    }
    self->hasher = (struct hasher){
        .begin = kcapi_begin,
        .absorb = kcapi_absorb,
        .finish = kcapi_finish,
        .read = kcapi_read,
        .peek = kcapi_peek,
        .destroy = kcapi_destroy,
    };
    self->algorithm = algorithm;
    self->page_size = (size_t)sysconf(_SC_PAGESIZE);

    kcapi_set_verbosity(KCAPI_LOG_NONE);
    int error = open_handle(self);
    if (error) {
        free(self);
        errno = -error;
        return NULL;
    }
    return &self->hasher;
}
