// SPDX-License-Identifier: MIT
#include "job.h"

#include <assert.h>
#include <errno.h>

#include "channel/channel.h"
#include "channel/ledger.h"
#include "common/secret.h"

static_assert(SHA3PL_ML_KEM_512 == SHA3PL_SCHEME_ML_KEM_512 &&
                  SHA3PL_KYBER_1024 == SHA3PL_SCHEME_KYBER_1024 &&
                  SHA3PL_NEWHOPE_512_CPA == SHA3PL_SCHEME_NEWHOPE_512_CPA &&
                  SHA3PL_FIRESABER == SHA3PL_SCHEME_SABER_FIRE &&
                  SHA3PL_KEYGEN == SHA3PL_OPERATION_KEYGEN &&
                  SHA3PL_DECAPS == SHA3PL_OPERATION_DECAPS,
              "the library numbers schemes and steps as the driver does");

// A secret key holds the public key, and after it that key's hash and the seed z.
#define AFTER_PUBLIC_KEY 64

const struct kem_scheme sha3pl_kem_schemes[1 + LAST_KEM] = {
    [SHA3PL_ML_KEM_512] = {"ML-KEM-512", {800, 1632, 768, 64}},
    [SHA3PL_ML_KEM_768] = {"ML-KEM-768", {1184, 2400, 1088, 64}},
    [SHA3PL_ML_KEM_1024] = {"ML-KEM-1024", {1568, 3168, 1568, 64}},
    [SHA3PL_KYBER_512] = {"Kyber512", {800, 1632, 768, 64}},
    [SHA3PL_KYBER_768] = {"Kyber768", {1184, 2400, 1088, 64}},
    [SHA3PL_KYBER_1024] = {"Kyber1024", {1568, 3168, 1568, 64}},
    [SHA3PL_NEWHOPE_512_CPA] = {"NewHope-512-CPA", {928, 896, 1088, 32}},
    [SHA3PL_NEWHOPE_1024_CPA] = {"NewHope-1024-CPA", {1824, 1792, 2176, 32}},
    [SHA3PL_NEWHOPE_512_CCA] = {"NewHope-512-CCA", {928, 1888, 1120, 64}},
    [SHA3PL_NEWHOPE_1024_CCA] = {"NewHope-1024-CCA", {1824, 3680, 2208, 64}},
    [SHA3PL_LIGHTSABER] = {"LightSaber", {672, 1568, 736, 96}},
    [SHA3PL_SABER] = {"Saber", {992, 2304, 1088, 96}},
    [SHA3PL_FIRESABER] = {"FireSaber", {1312, 3040, 1472, 96}},
};

// All but NewHope's CPA keys do. For those, the driver writes the public key apart.
static bool holds_public_key(const struct sha3pl_kem_sizes *sizes)
{
    return sizes->secret_key > sizes->public_key;
}

void sha3pl_kem_prepare(const struct sha3pl_kem_request *request, struct sha3pl_job *job,
                        struct sha3pl_kem_operands *operands)
{
    const struct sha3pl_kem_sizes *sizes = &sha3pl_kem_schemes[request->kem].sizes;

    *operands = (struct sha3pl_kem_operands){0};
    *job = (struct sha3pl_job){
        .opcode = SHA3PL_OP_KEM,
        .scheme = request->kem,
        .operation = request->step,
        .in = (uintptr_t)request->seed,
        .in_len = kem_seed_len(request),
        .operands = (uintptr_t)operands,
    };
    switch (request->step) {
    case SHA3PL_KEYGEN:
        job->out = (uintptr_t)request->secret_key;
        job->out_len = sizes->secret_key;
        if (!holds_public_key(sizes)) {
            operands->key = (uintptr_t)request->public_key;
            operands->key_len = sizes->public_key;
        }
        break;
    case SHA3PL_ENCAPS:
        operands->key = (uintptr_t)request->public_key;
        operands->key_len = sizes->public_key;
        job->out = (uintptr_t)request->ciphertext;
        job->out_len = sizes->ciphertext;
        break;
    case SHA3PL_DECAPS:
        operands->key = (uintptr_t)request->secret_key;
        operands->key_len = sizes->secret_key;
        job->in = (uintptr_t)request->ciphertext;
        job->in_len = sizes->ciphertext;
        break;
    }
}

static int status_of(int error, uint8_t verdict)
{
    int status = sha3pl_engine_status(error, verdict, SHA3PL_VERDICT_BAD_KEY);

    if (status != 0) {
        return status;
    }
    ledger_count_operation(SHA3PL_WORK_KEM);
    return verdict == SHA3PL_VERDICT_OK ? 0 : -EKEYREJECTED;
}

int sha3pl_kem_conclude(const struct sha3pl_kem_request *request,
                        struct sha3pl_kem_operands *operands, int error)
{
    const struct sha3pl_kem_sizes *sizes = &sha3pl_kem_schemes[request->kem].sizes;
    int status = status_of(error, operands->verdict);

    if (status == 0 && request->step != SHA3PL_KEYGEN) {
        memcpy(request->shared_secret, operands->shared_secret, SHA3PL_KEM_SHARED_SECRET);
    } else if (status == 0 && holds_public_key(sizes)) {
        const uint8_t *end = (uint8_t *)request->secret_key + sizes->secret_key - AFTER_PUBLIC_KEY;

        memmove(request->public_key, end - sizes->public_key, sizes->public_key);
    }
    secret_wipe(operands->shared_secret, sizeof(operands->shared_secret));
    return status;
}

int sha3pl_kem_run(const struct sha3pl_kem_request *request)
{
    struct sha3pl_kem_operands operands;
    struct sha3pl_job job;

    sha3pl_kem_prepare(request, &job, &operands);
    return sha3pl_kem_conclude(request, &operands, sha3pl_channel_send(&job, 1, NULL));
}
