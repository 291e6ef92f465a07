// SPDX-License-Identifier: MIT
// Opens a file or a stream, and feeds it to hashers by the fastest way that suits it.
#ifndef SHA3SUM_INPUT_H
#define SHA3SUM_INPUT_H

#include <sys/stat.h>

#include "filter.h"
#include "hash/hasher.h"

struct input {
    const char *name;
    int fd;
    struct stat status;
    off_t start; // where a regular file was positioned at first; not 0 only for standard input
    bool was_read;
};

// Opens the named file, or standard input for "-". Gives 0 or an errno.
int input_open(struct input *input, const char *name);

// Whether input_hash may be called more than once.
bool input_can_repeat(const struct input *input);

// Hashes the whole input with each hasher, and leaves them ready for `read`. Gives NULL, or a
// message that says why there is no digest, such as that the file changed meanwhile.
const char *input_hash(struct input *input, enum mode mode, struct hasher *const *hashers,
                       size_t count);

void input_close(struct input *input);

#endif
