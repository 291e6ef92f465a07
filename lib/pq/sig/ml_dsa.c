// SPDX-License-Identifier: MIT
#include "ml_dsa.h"

#include "channel/channel.h"
#include "channel/ledger.h"
#include "common/secret.h"

#define SEED_BYTES 32

static int take_mu(struct dsa_task *task)
{
    struct sponge sponge;

    if (task->request->message.form == SHA3PL_MU) {
        memcpy(task->bytes, task->request->message.bytes, SHA3PL_SIG_MU);
        return 0;
    }
    sha3pl_message_begin_mu(&sponge, task->request);
    return sha3pl_message_end(&sponge, task->bytes, SHA3PL_SIG_MU);
}

// The engine hashes the public key anyway, so it is quickest to let it hash a short message too.
static int begin_verifying(struct dsa_task *task)
{
    const struct sha3pl_message *message = &task->request->message;
    size_t prefix_len = sha3pl_message_prefix(task->request, task->bytes);

    if (message->form == SHA3PL_MU || message->len > SHA3PL_MAX_VERIFIED - prefix_len) {
        task->operation = SHA3PL_OPERATION_VERIFY_MU;
        return take_mu(task);
    }
    task->operation = SHA3PL_OPERATION_VERIFY;
    task->operands.prefix_len = prefix_len;
    return 0;
}

int sha3pl_dsa_begin(struct dsa_task *task, const struct sha3pl_sig_request *request,
                     const uint8_t *seed)
{
    static const uint8_t no_randomness[SEED_BYTES];

    task->request = request;
    task->operands = (struct sha3pl_signature_operands){0};
    if (request->step == SHA3PL_SIG_VERIFY) {
        return begin_verifying(task);
    }
    if (request->step == SHA3PL_SIG_KEYGEN) {
        task->operation = SHA3PL_OPERATION_KEYGEN;
        memcpy(task->bytes, seed, SEED_BYTES);
        return 0;
    }
    int status = take_mu(task);

    if (status == 0) {
        task->operation = SHA3PL_OPERATION_SIGN;
        memcpy(task->bytes + SHA3PL_SIG_MU, request->step == SHA3PL_SIG_SIGN ? seed : no_randomness,
               SEED_BYTES);
    }
    return status;
}

struct sha3pl_job sha3pl_dsa_job(struct dsa_task *task)
{
    const struct sha3pl_sig_request *request = task->request;
    const struct sha3pl_sig_sizes *sizes = &sig_scheme(request->sig)->sizes;
    struct sha3pl_signature_operands *operands = &task->operands;
    struct sha3pl_job job = {
        .opcode = SHA3PL_OP_SIGNATURE,
        .scheme = sig_scheme(request->sig)->in_engine,
        .operation = task->operation,
        .in = (uintptr_t)task->bytes,
        .operands = (uintptr_t)operands,
    };

    operands->verdict = 0;
    operands->key = (uintptr_t)request->public_key;
    operands->key_len = sizes->public_key;
    if (task->operation == SHA3PL_OPERATION_KEYGEN) {
        job.in_len = SEED_BYTES;
        job.out = (uintptr_t)request->secret_key;
        job.out_len = sizes->secret_key;
    } else if (task->operation == SHA3PL_OPERATION_SIGN) {
        operands->key = (uintptr_t)request->secret_key;
        operands->key_len = sizes->secret_key;
        job.in_len = SHA3PL_SIG_MU + SEED_BYTES;
        job.out = (uintptr_t)request->signature;
        job.out_len = sizes->signature;
    } else {
        operands->signature = (uintptr_t)request->signature;
        operands->signature_len = sizes->signature;
        job.in_len = SHA3PL_SIG_MU;
    }
    if (task->operation == SHA3PL_OPERATION_VERIFY) {
        operands->prefix = (uintptr_t)task->bytes;
        job.in = (uintptr_t)request->message.bytes;
        job.in_len = request->message.len;
    }
    return job;
}

static uint8_t refusal_of(enum sha3pl_sig_step step)
{
    if (step == SHA3PL_SIG_KEYGEN) {
        return SHA3PL_VERDICT_OK;
    }
    return step == SHA3PL_SIG_VERIFY ? SHA3PL_VERDICT_BAD_SIGNATURE : SHA3PL_VERDICT_AGAIN;
}

int sha3pl_dsa_conclude(struct dsa_task *task, int error)
{
    const uint8_t verdict = task->operands.verdict;
    int status = sha3pl_engine_status(error, verdict, refusal_of(task->request->step));

    if (status == 0 && verdict == SHA3PL_VERDICT_AGAIN) {
        if (++task->operands.round < SHA3PL_MAX_ROUNDS) {
            return -EAGAIN;
        }
        status = -EKEYREJECTED;
    } else if (status == 0) {
        ledger_count_operation(SHA3PL_WORK_SIGNATURE);
        status = verdict == SHA3PL_VERDICT_OK ? 0 : -EBADMSG;
    }
    secret_wipe(task->bytes, SHA3PL_SIG_MU + SEED_BYTES);
    return status;
}

int sha3pl_dsa_run(const struct sha3pl_sig_request *request)
{
    struct dsa_task task;
    int status = sha3pl_dsa_begin(&task, request, request->seed);

    if (status != 0) {
        return status;
    }
    do {
        const struct sha3pl_job job = sha3pl_dsa_job(&task);

        status = sha3pl_dsa_conclude(&task, sha3pl_channel_send(&job, 1, NULL));
    } while (status == -EAGAIN);
    return status;
}
