// SPDX-License-Identifier: MIT
#include "channel.h"

#include <errno.h>
#include <sys/ioctl.h>

#include "ledger.h"
#include "link.h"
#include "policy.h"

void (*sha3pl_channel_on_failure)(int error);

static atomic_int last_failure;
static atomic_int area_refusal;

int sha3pl_last_failure(void)
{
    return last_failure;
}

int sha3pl_channel_area_refusal(void)
{
    return area_refusal;
}

__attribute__((noinline)) void sha3pl_channel_report_failure(int error)
{
    last_failure = error;
    policy_count(SHA3PL_COUNT_FAILURES, 1);
    if (sha3pl_channel_on_failure) {
        sha3pl_channel_on_failure(error);
    }
}

// A batch to send. With a `ticket` it is submitted, and otherwise run to its end.
struct errand {
    const struct sha3pl_job *jobs;
    size_t count;
    size_t permutations;
    uint32_t area;
    struct channel_ticket *ticket;
};

// Bit n is set if a job has opcode n.
static inline uint32_t opcodes_of(struct errand errand)
{
    uint32_t opcodes = 0;
    size_t i = 0;

    do {
        opcodes |= UINT32_C(1) << errand.jobs[i].opcode;
    } while (++i < errand.count);
    return opcodes;
}

// If the driver does not take a file, the caller reads it and sends the bytes instead. So such a
// batch counts as neither missed nor failed: the one with the bytes will, if need be.
static inline bool reads_file(struct errand errand)
{
    return errand.jobs->flags & SHA3PL_JOB_FILE;
}

// Returns 0 or an errno.
static inline __attribute__((always_inline)) int send_batch(long link, struct errand errand)
{
    struct sha3pl_batch batch = {
        .size = sizeof(batch),
        .flags = errand.ticket ? 0 : SHA3PL_BATCH_EAGER,
        .job_size = sizeof(*errand.jobs),
        .job_count = errand.count,
        .jobs = (uintptr_t)errand.jobs,
        .area = errand.area,
    };
    int result =
        ioctl(link_descriptor(link), errand.ticket ? SHA3PL_IOC_SUBMIT : SHA3PL_IOC_RUN, &batch);

    // Another file that has taken the descriptor's number might accept the call, and do nothing.
    if (errand.ticket ? result != 0 || !batch.ticket : result != (int)errand.count) {
        return result < 0 ? errno : ENOTTY;
    }
    policy_count(SHA3PL_COUNT_HARDWARE, errand.permutations);
    policy_count(SHA3PL_COUNT_TRIPS, 1);
    if (errand.ticket) {
        *errand.ticket = (struct channel_ticket){batch.ticket, link, errand.count};
    }
    return 0;
}

// Returns 0 or an errno, which is EOPNOTSUPP if the batch was never sent.
static inline __attribute__((always_inline)) int start(struct errand errand)
{
    const uint32_t opcodes = opcodes_of(errand);
    int saved_errno = errno;
    int error = 0;

    for (bool may_reopen = true;; may_reopen = false) {
        long link = link_get();

        if (!link_offers(link, opcodes)) {
            link = reads_file(errand) ? link : sha3pl_link_missed(link, errand.permutations);
            if (!link_offers(link, opcodes)) {
                error = EOPNOTSUPP;
                break;
            }
        }
        error = send_batch(link, errand);
        if (!error) {
            break;
        }
        if (may_reopen && sha3pl_link_is_lost(sha3pl_link_ask(link))) {
            sha3pl_link_forget(link);
            continue;
        }
        // Asking may have shown that another bitstream, without this kind, is loaded now.
        if (!reads_file(errand) && link_offers(link, opcodes)) {
            sha3pl_channel_report_failure(error);
        }
        break;
    }
    errno = saved_errno;
    return error;
}

// A batch that was never sent gets the status that the KEM calls give for that.
static int status_of(int error)
{
    return error == EOPNOTSUPP ? -ENODEV : -error;
}

bool sha3pl_channel_run(const struct sha3pl_job *jobs, size_t count, size_t permutations)
{
    const struct errand errand = {jobs, count, permutations, 0, NULL};
    int error = start(errand);

    if (!error) {
        ledger_note_hardware(SHA3PL_WORK_HASHING);
    } else if (!reads_file(errand)) {
        sha3pl_fall_back(SHA3PL_WORK_HASHING, status_of(error));
    }
    return !error;
}

int sha3pl_channel_send(const struct sha3pl_job *jobs, size_t count, struct channel_ticket *ticket)
{
    return start((struct errand){jobs, count, 0, 0, ticket});
}

bool sha3pl_channel_map(struct sha3pl_map *map)
{
    int saved_errno = errno;
    long link = link_get();

    *map = (struct sha3pl_map){.size = sizeof(*map)};
    // If the program has closed the descriptor, the next batch finds that out and opens another.
    if (link >= 0 && ioctl(link_descriptor(link), SHA3PL_IOC_MAP, map) != 0) {
        map->area = 0;
        if (errno == EDQUOT || errno == ENOMEM) {
            area_refusal = errno;
        }
    }
    errno = saved_errno;
    return map->area;
}

// A failure here is not yet a fallback: the hashes that are really wanted are then sent anew.
bool sha3pl_channel_start_in_area(uint32_t area, const struct sha3pl_job *jobs, size_t count,
                                  size_t permutations, struct channel_ticket *ticket)
{
    int error = start((struct errand){jobs, count, permutations, area, ticket});

    if (!error && !ticket) {
        ledger_note_hardware(SHA3PL_WORK_HASHING);
    }
    return !error;
}

int sha3pl_channel_await(struct channel_ticket *ticket)
{
    const struct sha3pl_collect collect = {.size = sizeof(collect), .ticket = ticket->id};
    int saved_errno = errno;
    int result = ioctl(link_descriptor(ticket->link), SHA3PL_IOC_COLLECT, &collect);
    int error = result < 0 ? errno : ENOTTY;

    if (result == (int)ticket->count) {
        error = 0;
    }
    // Any other error means that the program closed the descriptor, which is no failure of ours.
    if (error == EIO || error == ENODEV) {
        sha3pl_channel_report_failure(error);
    }
    *ticket = (struct channel_ticket){0};
    errno = saved_errno;
    return error;
}

bool sha3pl_channel_collect(struct channel_ticket *ticket)
{
    int error = sha3pl_channel_await(ticket);

    if (!error) {
        ledger_note_hardware(SHA3PL_WORK_HASHING);
    }
    return !error;
}
