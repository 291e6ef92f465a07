// SPDX-License-Identifier: MIT
#include "takeover.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "channel/link.h"

#define OLDEST_VERSION 13
#define NEWEST_VERSION 16

typedef const char *version_function(void);
typedef void random_function(uint8_t *, size_t);

static _Thread_local struct sha3pl_item replay;

// Older versions have drafts of the standards by the same names, or check no keys.
int sha3pl_oqs_known_version(const void *caller)
{
    version_function *version = (version_function *)sha3pl_oqs_original(ORIGINAL_VERSION, caller);
    const char *text = version ? version() : "";
    int minor = 0;

    if (text[0] != '0' || text[1] != '.') {
        return 0;
    }
    for (text += 2; *text >= '0' && *text <= '9' && minor <= NEWEST_VERSION; text++) {
        minor = (10 * minor) + (*text - '0');
    }
    return minor >= OLDEST_VERSION && minor <= NEWEST_VERSION ? minor : 0;
}

int sha3pl_oqs_obstacle(unsigned scheme, const void *caller)
{
    if (!sha3pl_whole_operations()) {
        return -ENOTSUP;
    }
    // A process that found no accelerator leaves liboqs alone, and makes no more system calls for
    // it.
    if (sha3pl_link.link == LINK_NO_ROUTE || !sha3pl_engine_offers(scheme)) {
        return -ENODEV;
    }
    return sha3pl_oqs_known_version(caller) ? 0 : -EPROTONOSUPPORT;
}

static void draw_from(int original, uint8_t *bytes, size_t len, const void *caller)
{
    random_function *source = (random_function *)sha3pl_oqs_original(original, caller);

    // OQS_randombytes cannot return an error, and to go on would give a key that is not random.
    if (!source) {
        (void)fprintf(stderr, "sha3pl-oqs: no liboqs is loaded to give random bytes\n");
        abort();
    }
    source(bytes, len);
}

void sha3pl_oqs_draw(uint8_t *bytes, size_t len, const void *caller)
{
    draw_from(ORIGINAL_DRAW, bytes, len, caller);
}

void sha3pl_oqs_replay(const void *bytes, size_t len)
{
    replay = (struct sha3pl_item){bytes, len};
}

void sha3pl_oqs_randombytes(uint8_t *bytes, size_t len, const void *caller)
{
    if (!replay.len || replay.len < len) {
        draw_from(ORIGINAL_RANDOMBYTES, bytes, len, caller);
        return;
    }
    memcpy(bytes, replay.bytes, len);
    replay = (struct sha3pl_item){(const uint8_t *)replay.bytes + len, replay.len - len};
}
