// SPDX-License-Identifier: MIT
// Hashers that use libcrypto's EVP calls, with the algorithm fetched once and one context reused.
#ifndef BENCH_EVP_H
#define BENCH_EVP_H

#include <stdbool.h>

#include "hasher.h"

struct evp_use {
    const char *digest; // OpenSSL's name
    size_t piece;       // the most for one update; 0 is the whole message
    bool is_hmac;
};

// `name` is "openssl", for its own code, or "provider", for ours.
struct hasher evp_open(const char *name, struct evp_use use);

#endif
