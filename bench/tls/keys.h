// SPDX-License-Identifier: MIT
#ifndef BENCH_KEYS_H
#define BENCH_KEYS_H

#include <openssl/evp.h>
#include <stdbool.h>

// Exits, with OpenSSL's errors, unless it holds.
void require(bool holds, const char *what);

// A new key of a post-quantum algorithm. With a `seed_len` it is made from random_fill's bytes, and
// so is the same for each contender.
EVP_PKEY *key_generate(const char *algorithm, size_t seed_len);

#endif
