// SPDX-License-Identifier: MIT
// Reading files.
#ifndef SHA3SUM_INPUT_H
#define SHA3SUM_INPUT_H

#include <sys/stat.h>

#include "filter.h"
#include "hash/hasher.h"

struct input {
    const char *name;
    int fd;
    struct stat status;
    bool was_read;
};

// Opens the named file, or standard input for "-". Gives 0 or an errno.
int input_open(struct input *input, const char *name);

// Whether input_hash may be called more than once.
bool input_can_repeat(const struct input *input);

// Makes the whole input the finished message of each hasher. Gives NULL, or the reason why they
// have no digest of it.
const char *input_hash(struct input *input, enum mode mode, struct hasher *const *hashers,
                       size_t count);

void input_close(struct input *input);

#endif
