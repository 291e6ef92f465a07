// SPDX-License-Identifier: MIT
// Maps part of a file, so that the accelerator reads the page cache with no copy. Only one part is
// mapped at a time, because a signal handler must know where it is.
#ifndef SHA3SUM_MAPPING_H
#define SHA3SUM_MAPPING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

// NULL if the file cannot be mapped. `offset` is a multiple of the page size.
const uint8_t *mapping_open(int fd, off_t offset, size_t size);

// False if a page could not be read, and so zeros were seen in place of the file's bytes.
bool mapping_close(void);

#endif
