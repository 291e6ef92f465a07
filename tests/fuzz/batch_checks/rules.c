// SPDX-License-Identifier: MIT
#include "rules.h"

#define MAX_IN (64 << 20)
#define MAX_OUT (256 << 10)
#define AREA_BLOCKS 510

// Wide enough for any sum or product of a job's fields.
typedef unsigned __int128 wide;

static unsigned faults(bool valid, bool fits)
{
    return (valid ? 0 : FAULT_INVALID) | (fits ? 0 : FAULT_TOO_BIG);
}

unsigned faults_of_batch(const struct sha3pl_batch *batch)
{
    static const uint32_t zeros[3];

    return faults(batch->flags <= SHA3PL_BATCH_EAGER && batch->job_size >= 48 &&
                      batch->job_count >= 1 && batch->ticket == 0 &&
                      memcmp(batch->reserved, zeros, sizeof(zeros)) == 0,
                  batch->job_count <= (batch->area ? RULES_AREA_JOBS : RULES_MAX_JOBS));
}

static bool is_sponge(const struct sha3pl_job *job)
{
    return job->opcode == SHA3PL_OP_SPONGE && job->rate >= 8 && job->rate <= 168 &&
           job->rate % 8 == 0 && job->pad >= 1 && job->pad <= 0x7f && job->reserved0 == 0;
}

static bool is_kem(const struct sha3pl_job *job)
{
    static const uint32_t secret_keys[256] = {0,          1632, 2400, 3168, 1632, 2400, 3168,
                                              [16] = 896, 1792, 1888, 3680, 1568, 2304, 3040};
    static const uint32_t ciphertexts[256] = {0,           768,  1088, 1568, 768, 1088, 1568,
                                              [16] = 1088, 2176, 1120, 2208, 736, 1088, 1472};
    static const uint32_t seeds[256] = {0,         64, 64, 64, 64, 64, 64,
                                        [16] = 32, 32, 64, 64, 96, 96, 96};

    if (job->flags || job->reserved0 || !seeds[job->scheme]) {
        return false;
    }
    switch (job->operation) {
    case SHA3PL_OPERATION_KEYGEN:
        return job->in_len == seeds[job->scheme] && job->out_len == secret_keys[job->scheme];
    case SHA3PL_OPERATION_ENCAPS:
        return job->in_len == 32 && job->out_len == ciphertexts[job->scheme];
    case SHA3PL_OPERATION_DECAPS:
        return job->in_len == ciphertexts[job->scheme] && job->out_len == 0;
    default:
        return false;
    }
}

static bool is_ml_dsa(const struct sha3pl_job *job)
{
    static const uint32_t secret_keys[] = {2560, 4032, 4896};
    static const uint32_t signatures[] = {2420, 3309, 4627};

    switch (job->operation) {
    case SHA3PL_OPERATION_KEYGEN:
        return job->in_len == 32 && job->out_len == secret_keys[job->scheme - 7];
    case SHA3PL_OPERATION_SIGN:
        return job->in_len == 96 && job->out_len == signatures[job->scheme - 7];
    case SHA3PL_OPERATION_VERIFY:
        return job->in_len <= 4095 && job->out_len == 0;
    default:
        return job->operation == SHA3PL_OPERATION_VERIFY_MU && job->in_len == 64 && !job->out_len;
    }
}

static bool is_slh_dsa(const struct sha3pl_job *job, const struct sha3pl_job *before)
{
    static const struct {
        uint32_t n, height, a, k, t, b;
    } sets[] = {{16, 9, 12, 14, 3, 6}, {16, 3, 6, 33, 3, 6},  {24, 9, 14, 17, 3, 5},
                {24, 3, 8, 33, 3, 5},  {32, 8, 14, 22, 4, 6}, {32, 4, 9, 35, 4, 5}};
    const __auto_type set = sets[job->scheme - 10];
    const uint32_t value = set.n == 16 ? 16 : 32;
    const uint32_t chains = (2 * set.n) + 3;
    // From WOTS_LEAF on: the addresses, the values in with PK.seed, and the values out.
    const uint32_t counts[][3] = {
        {1, 2, 1},
        {1, 3, chains},
        {1, 1 + (1 << set.t), (1 << set.t) - 1},
        {1, 2, (2 << set.b) - 1},
        {1, 2, 1},
        {set.k, 1 + (set.k * (set.a + 1)), 1},
        {2, 2 + chains + set.height, 1},
    };

    if (job->operation < 7 || job->operation > 13) {
        return false;
    }
    const uint32_t *count = counts[job->operation - 7];
    const uint32_t in_len = (32 * count[0]) + (value * count[1]);
    const bool follows = before && before->opcode == job->opcode && before->scheme == job->scheme &&
                         before->operation == 13 && job->operation == 13;

    return job->out_len == value * count[2] &&
           (job->in_len == in_len || (follows && job->in_len == in_len - value));
}

static bool is_valid(const struct sha3pl_job *job, const struct sha3pl_job *before)
{
    if (job->repeat || (job->fd && !(job->flags & SHA3PL_JOB_FILE))) {
        return false;
    }
    if (job->opcode == SHA3PL_OP_PERMUTE) {
        return job->flags == (SHA3PL_JOB_LOAD | SHA3PL_JOB_SAVE) &&
               !(job->rate | job->pad | job->reserved0 | job->in_len | job->out_len);
    }
    if (job->opcode == SHA3PL_OP_KEM) {
        return is_kem(job);
    }
    if (job->opcode == SHA3PL_OP_SIGNATURE) {
        return !job->flags && !job->reserved0 && job->scheme >= 7 && job->scheme <= 15 &&
               (job->scheme <= 9 ? is_ml_dsa(job) : is_slh_dsa(job, before));
    }
    // Only a state that is loaded can be squeezing.
    return is_sponge(job) && job->flags < 0x10 &&
           (!job->out_len || job->flags & (SHA3PL_JOB_FINISH | SHA3PL_JOB_LOAD));
}

unsigned faults_of_jobs(const struct sha3pl_job *jobs, size_t count)
{
    wide in = 0;
    wide out = 0;
    bool valid = true;

    for (const struct sha3pl_job *job = jobs; job < jobs + count; job++) {
        valid &= is_valid(job, job > jobs ? job - 1 : NULL);
        in += job->in_len;
        out += job->out_len;
    }
    return faults(valid, in <= MAX_IN && out <= MAX_OUT);
}

unsigned faults_of_state(const struct sha3pl_job *job, const struct sha3pl_state *state)
{
    static const uint8_t zeros[sizeof(state->reserved)];
    bool finish = job->flags & SHA3PL_JOB_FINISH;

    if (state->squeezing > 1 || memcmp(state->reserved, zeros, sizeof(zeros)) != 0) {
        return FAULT_INVALID;
    }
    if (job->opcode == SHA3PL_OP_PERMUTE) {
        return faults(!state->position && !state->squeezing, true);
    }
    if (state->squeezing) {
        return faults(state->position <= job->rate && !job->in_len && !finish, true);
    }
    return faults(state->position < job->rate && (finish || !job->out_len), true);
}

unsigned faults_in_area(const struct sha3pl_job *jobs, size_t count)
{
    unsigned found = 0;
    wide total = 0;

    for (const struct sha3pl_job *job = jobs; job < jobs + count; job++) {
        wide times = (wide)job->repeat + 1;
        wide stride = ((wide)job->out_len + 15) / 16 * 16;

        total += times;
        found |= faults(is_sponge(job) && job->flags == SHA3PL_JOB_FINISH && job->in_len &&
                            job->out_len && job->out % 16 == 0 && !job->state && !job->fd,
                        job->in + times * job->in_len <= RULES_AREA_HALF &&
                            job->out + job->repeat * stride + job->out_len <= RULES_AREA_HALF &&
                            (wide)job->in_len + job->out_len <= (wide)AREA_BLOCKS * job->rate &&
                            total <= RULES_AREA_REPEATS);
    }
    return found;
}
