// SPDX-License-Identifier: MIT
// The bare Keccak-f[1600]: the job kind SHA3PL_OP_PERMUTE, from its public call to its software.
#include <errno.h>

#include "arguments.h"
#include "channel/channel.h"
#include "channel/policy.h"
#include "common/secret.h"
#include "dispatch.h"
#include "keccak.h"

// A state's copy and its job take 256 bytes of stack.
#define STATES_A_TRIP 64

// A 64-bit CPU permutes a state sooner than the driver can take it in and give it back.
static bool is_worth_a_trip(size_t count)
{
    return sizeof(long) < sizeof(uint64_t) ? policy_offloads(count)
                                           : sha3pl_policy() == SHA3PL_OFFLOAD_ALWAYS;
}

// The driver works on copies, so that a call that fails half-way spoils nothing.
static __attribute__((noinline)) bool offload(struct sha3pl_lanes *states, size_t count)
{
    struct sha3pl_state copies[STATES_A_TRIP];
    struct sha3pl_job jobs[STATES_A_TRIP];

    memset(copies, 0, count * sizeof(*copies));
    for (size_t i = 0; i < count; i++) {
        memcpy(copies[i].bytes, &states[i], sizeof(*states));
        jobs[i] = (struct sha3pl_job){
            .opcode = SHA3PL_OP_PERMUTE,
            .flags = SHA3PL_JOB_LOAD | SHA3PL_JOB_SAVE,
            .state = (uintptr_t)&copies[i],
        };
    }
    bool done = sha3pl_channel_run(jobs, count, count);

    for (size_t i = 0; done && i < count; i++) {
        memcpy(&states[i], copies[i].bytes, sizeof(*states));
    }
    secret_wipe(copies, count * sizeof(*copies));
    return done;
}

int sha3pl_permute(struct sha3pl_lanes *states, size_t count)
{
    int status = 0;

    if (!is_array(states, count, sizeof(*states))) {
        return -EINVAL;
    }
    while (count) {
        size_t taken = smaller(count, STATES_A_TRIP);
        bool is_sent = is_worth_a_trip(taken);

        if (!is_sent || !offload(states, taken)) {
            status = is_sent && sha3pl_hardware_required() ? -ENODEV : status;
            for (size_t i = 0; i < taken; i++) {
                sha3pl_keccak(states[i].lanes);
            }
            policy_count(SHA3PL_COUNT_SOFTWARE, taken);
        }
        states += taken;
        count -= taken;
    }
    return status;
}
