// SPDX-License-Identifier: MIT
#include "checks/engine.h"

#include <errno.h>
#include <linux/sha3pl.h>
#include <sha3pl.h>
#include <stdio.h>
#include <string.h>

#include "inventory.h"
#include "report.h"

#define DIGEST_BYTES 32
#define SHARED SHA3PL_KEM_SHARED_SECRET

// What liboqs makes of the bytes 0 to 95 as seeds: the SHA3-256 of the secret key, the ciphertext,
// and three shared secrets. Those are the sender's, the receiver's, and the receiver's once the
// ciphertext's lowest bit has been flipped.
static const char *const exchanges[] = {
    [SHA3PL_ML_KEM_512] = "0aec27232b99f7abe9eb9acd500075b66d8965b654bca573b2a0c62dff937265",
    [SHA3PL_ML_KEM_768] = "cc6dfea5437bfdf7894657817bd72be9288b171a84aaea1d16da4e0e13ab3a8f",
    [SHA3PL_ML_KEM_1024] = "df1dca5cce88b7f359245d8b6e0864bd5c10ee29fa36e8c767e2718168037d3c",
    [SHA3PL_KYBER_512] = "2ddabb04aa3af7f3498169edab93d2d5067a44a8180ce8173bc44a7ae0dc6239",
    [SHA3PL_KYBER_768] = "df1d3bdc4be8eeab0ed18ef2531cbbbe438513768b60120b85f4e4e5428ac7ee",
    [SHA3PL_KYBER_1024] = "7f3b467c3e965aa96400e2f4f99d242c6eb9ae8195e813818564a14a11529b27",
};

const char *engine_fault(int status, const void *results, size_t len, const char *hex_answer)
{
    uint8_t digest[DIGEST_BYTES] = {0};
    char hex[(2 * DIGEST_BYTES) + 1];

    status = status ? status : sha3pl_hash(SHA3PL_SHA3_256, results, len, digest, DIGEST_BYTES);
    if (status == -ENODEV) {
        return "the driver has turned it off, as it failed its known answer; check the "
               "bitstream's timing";
    }
    if (status != 0) {
        return strerror(-status);
    }
    for (size_t i = 0; i < DIGEST_BYTES; i++) {
        (void)snprintf(hex + (2 * i), 3, "%02x", digest[i]);
    }
    return strcmp(hex, hex_answer) == 0 ? NULL : "its known answer is wrong";
}

// Returns NULL if the scheme is right.
static const char *fault_of(enum sha3pl_kem kem)
{
    const struct sha3pl_kem_sizes size = *sha3pl_kem_sizes(kem);
    uint8_t seeds[SHA3PL_KEM_KEYGEN_SEED + SHA3PL_KEM_ENCAPS_SEED];
    uint8_t public_key[SHA3PL_KEM_MAX_PUBLIC_KEY];
    uint8_t all[SHA3PL_KEM_MAX_SECRET_KEY + SHA3PL_KEM_MAX_CIPHERTEXT + (3 * SHARED)];
    uint8_t *secret_key = all;
    uint8_t *ciphertext = secret_key + size.secret_key;
    uint8_t *shared = ciphertext + size.ciphertext;

    for (size_t i = 0; i < sizeof(seeds); i++) {
        seeds[i] = i;
    }
    int status = sha3pl_kem_keygen_derand(kem, seeds, SHA3PL_KEM_KEYGEN_SEED, public_key,
                                          size.public_key, secret_key, size.secret_key);

    if (status == 0) {
        status = sha3pl_kem_encaps_derand(kem, seeds + SHA3PL_KEM_KEYGEN_SEED,
                                          SHA3PL_KEM_ENCAPS_SEED, public_key, size.public_key,
                                          ciphertext, size.ciphertext, shared, SHARED);
    }
    // The second flip undoes the first.
    for (int i = 0; i < 2 && status == 0; i++) {
        shared += SHARED;
        status = sha3pl_kem_decaps(kem, secret_key, size.secret_key, ciphertext, size.ciphertext,
                                   shared, SHARED);
        ciphertext[0] ^= 1;
    }
    return engine_fault(status, all, shared + SHARED - all, exchanges[kem]);
}

void check_engine(void)
{
    struct sha3pl_info info;
    unsigned right = 0;

    if (!inventory_ask(&info) || !info.hw_schemes) {
        return;
    }
    sha3pl_set_offload(SHA3PL_OFFLOAD_ALWAYS);
    for (int kem = SHA3PL_ML_KEM_512; kem <= SHA3PL_KYBER_1024; kem++) {
        if (!(info.hw_schemes >> kem & 1)) {
            continue;
        }
        const char *fault = fault_of(kem);

        if (fault) {
            report(FAILED, "engine", "%s: %s", sha3pl_kem_name(kem), fault);
            return;
        }
        right++;
    }
    report(PASSED, "engine", "%u schemes of ML-KEM and Kyber give liboqs's answers, in hardware",
           right);
}
