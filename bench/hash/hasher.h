// SPDX-License-Identifier: MIT
// The ways for a program to hash a message, each with all its set-up done beforehand.
#ifndef BENCH_HASHER_H
#define BENCH_HASHER_H

#include <sha3pl.h>

// A message is a struct sha3pl_request for all of them. Every call exits on failure.
struct hasher {
    void (*hash)(struct hasher *self, const struct sha3pl_request *requests, size_t count);
    void (*close)(struct hasher *self);
    void *handle;
    int socket;
    size_t piece;
};

// `function` is SHA3-256, or SHAKE128 for those that do not go through the crypto API.
//
//   auto, always, software  libsha3pl with that policy, which is the whole process's
//   batched                 libsha3pl's batch call, with the default policy
//   ahash, shash, kernel    libkcapi, on our two drivers and on the kernel's generic one
//   xof                     an AF_ALG socket of that type
//   openssl                 libcrypto's own code, as in evp.h
struct hasher hasher_open(const char *name, enum sha3pl_function function);

#endif
