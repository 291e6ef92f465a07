// SPDX-License-Identifier: MIT
// Joins PQClean's code to the host. The build defines SCHEME_PREFIX, and finds that scheme's api.h.
#ifndef FIRMWARE_SCHEME_H
#define FIRMWARE_SCHEME_H

#include "api.h"
#include "host.h"
#include "randombytes.h"

#define JOINED(prefix, name) prefix##name
#define EXPANDED(prefix, name) JOINED(prefix, name)
#define SCHEME(name) EXPANDED(SCHEME_PREFIX, name)

int randombytes(uint8_t *output, size_t n) // NOLINT(misc-definitions-in-headers): one user each
{
    host_read(output, n);
    return 0;
}

#endif
