// SPDX-License-Identifier: MIT
#include "cases.h"

#include <err.h>
#include <fcntl.h>
#include <openssl/evp.h>
#include <stdlib.h>
#include <unistd.h>

#define FUNCTIONS 6
#define CASES 42
#define SHORT_ROWS 18
#define MAX_SHORT_LEN 200
#define MAX_LEN (1 << 24)

static const struct function functions[FUNCTIONS] = {
    {"sha3-224", SHA3PL_SHA3_224, 144, 0x06, 28}, {"sha3-256", SHA3PL_SHA3_256, 136, 0x06, 32},
    {"sha3-384", SHA3PL_SHA3_384, 104, 0x06, 48}, {"sha3-512", SHA3PL_SHA3_512, 72, 0x06, 64},
    {"shake128", SHA3PL_SHAKE128, 168, 0x1f, 32}, {"shake256", SHA3PL_SHAKE256, 136, 0x1f, 64},
};

int cases_file;

static uint8_t *bytes;
static struct hash cases[CASES];
static struct hash short_rows[SHORT_ROWS][ROW_CASES];

static void make_bytes(size_t size)
{
    unsigned seed = 202;

    bytes = malloc(size);
    if (!bytes) {
        err(1, "malloc");
    }
    for (size_t i = 0; i < size; i++) {
        seed = seed * 1664525 + 1013904223;
        bytes[i] = seed >> 24;
    }
    cases_file = open("/tmp", O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    if (cases_file < 0 || write(cases_file, bytes, size) != (ssize_t)size) {
        err(1, "a file in /tmp");
    }
}

// Makes `count` cases whose messages follow one another from `offset`.
static void make_row(struct hash *row, size_t count, size_t offset, size_t len, unsigned *seed)
{
    const struct function *function = &functions[offset % FUNCTIONS];
    size_t more = sha3pl_digest_size(function->id) ? 0 : rand_r(seed) % (MAX_OUTPUT - 64);
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();

    for (struct hash *hash = row; hash < row + count; hash++, offset += len) {
        *hash =
            (struct hash){function, bytes + offset, len, offset, function->digest_size + more, {0}};
        if (!ctx || !EVP_DigestInit(ctx, EVP_get_digestbyname(function->name)) ||
            !EVP_DigestUpdate(ctx, hash->message, len) ||
            !(sha3pl_digest_size(function->id)
                  ? EVP_DigestFinal(ctx, hash->output, NULL)
                  : EVP_DigestFinalXOF(ctx, hash->output, hash->out_len))) {
            errx(1, "OpenSSL cannot do %s", function->name);
        }
    }
    EVP_MD_CTX_free(ctx);
}

void cases_make(size_t min_len, unsigned long doublings)
{
    unsigned seed = 202;

    if (!min_len || doublings > 20 || min_len > (size_t)MAX_LEN >> doublings) {
        errx(2, "lengths must be from 1 to %d", MAX_LEN);
    }
    make_bytes(2 * (min_len << doublings) + CASES + (size_t)ROW_CASES * MAX_SHORT_LEN);
    for (size_t i = 0; i < CASES; i++) {
        size_t floor = min_len << (rand_r(&seed) % (doublings + 1));

        make_row(&cases[i], 1, i, floor + rand_r(&seed) % floor, &seed);
    }
    for (size_t i = 0; i < SHORT_ROWS; i++) {
        make_row(short_rows[i], ROW_CASES, i, 1 + rand_r(&seed) % MAX_SHORT_LEN, &seed);
    }
}

const struct hash *cases_any(unsigned *seed)
{
    return &cases[rand_r(seed) % CASES];
}

const struct hash *cases_short_row(unsigned *seed)
{
    return short_rows[rand_r(seed) % SHORT_ROWS];
}
