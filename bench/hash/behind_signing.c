// SPDX-License-Identifier: MIT
#include "behind_signing.h"

#include <err.h>
#include <sha3pl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "allocate.h"
#include "count.h"
#include "latency.h"

enum { SETTLE_US = 2000 };

static void check(int status)
{
    if (status != 0) {
        errx(EXIT_FAILURE, "libsha3pl gave %d", status);
    }
}

// SLH-DSA signs with any bytes as its key, which spares making one.
static pid_t start_signer(enum sha3pl_sig sig)
{
    const struct sha3pl_sig_sizes *size = sha3pl_sig_sizes(sig);
    const pid_t child = fork();

    if (child < 0) {
        err(EXIT_FAILURE, "fork");
    }
    if (child > 0) {
        return child;
    }
    uint8_t *secret_key = allocate(size->secret_key);
    uint8_t *bytes = allocate(size->signature);

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (sig <= SHA3PL_ML_DSA_87) {
        check(sha3pl_sig_keygen(sig, bytes, size->public_key, secret_key, size->secret_key));
    }
    for (;;) {
        check(sha3pl_sig_sign(sig, secret_key, size->secret_key, &(struct sha3pl_message){0}, bytes,
                              size->signature));
    }
}

static void hash(void *unused)
{
    uint8_t bytes[64] = {0};

    (void)unused;
    check(sha3pl_hash(SHA3PL_SHA3_256, bytes, sizeof(bytes) / 2, bytes + 32, 32));
}

static void decapsulate(void *secret_key)
{
    static const uint8_t ciphertext[SHA3PL_KEM_MAX_CIPHERTEXT];
    const struct sha3pl_kem_sizes *size = sha3pl_kem_sizes(SHA3PL_ML_KEM_768);
    uint8_t shared[SHA3PL_KEM_SHARED_SECRET];

    check(sha3pl_kem_decaps(SHA3PL_ML_KEM_768, secret_key, size->secret_key, ciphertext,
                            size->ciphertext, shared, sizeof(shared)));
}

bool behind_signing_measure(struct row *row, bool is_kem)
{
    const struct sha3pl_kem_sizes *size = sha3pl_kem_sizes(SHA3PL_ML_KEM_768);
    uint8_t public_key[SHA3PL_KEM_MAX_PUBLIC_KEY];
    uint8_t secret_key[SHA3PL_KEM_MAX_SECRET_KEY];

    sha3pl_set_offload(SHA3PL_OFFLOAD_AUTO);
    if (sha3pl_sig_probe(SHA3PL_ML_DSA_65) != 0) {
        return false;
    }
    check(sha3pl_kem_keygen(SHA3PL_ML_KEM_768, public_key, size->public_key, secret_key,
                            size->secret_key));
    // Each has the longest jobs of its family.
    const pid_t signers[] = {start_signer(SHA3PL_ML_DSA_65),
                             start_signer(SHA3PL_SLH_DSA_SHAKE_256F)};

    sha3pl_set_offload(SHA3PL_OFFLOAD_ALWAYS);
    usleep(SETTLE_US);
    latency_probe(row, is_kem ? decapsulate : hash, secret_key);
    for (size_t i = 0; i < COUNT(signers); i++) {
        int status = 0;

        if (kill(signers[i], SIGKILL) != 0 || waitpid(signers[i], &status, 0) < 0 ||
            !WIFSIGNALED(status)) {
            errx(EXIT_FAILURE, "a signer stopped early");
        }
    }
    return true;
}
