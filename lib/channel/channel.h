// SPDX-License-Identifier: MIT
// The channel carries batches of jobs, of any kind, to the driver. Of a job it reads only the
// opcode, and whether its input is a file. No call here changes errno.
#ifndef SHA3PL_CHANNEL_H
#define SHA3PL_CHANNEL_H

#include <linux/sha3pl.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Every release of the driver takes batches this large.
#define CHANNEL_MAX_JOBS 128
#define CHANNEL_MAX_IN ((size_t)64 << 20)
#define CHANNEL_MAX_OUT ((size_t)256 << 10)

// Called, if set, with the errno of each batch that the driver refuses or fails.
extern void (*sha3pl_channel_on_failure)(int error);

// Runs the jobs as one batch; no output may overlap an input. `permutations` is how many the jobs
// amount to, for the counts.
//
// Returns false if software must do them: their outputs and saved states are then undefined, and
// nothing else has changed. A batch with a kind of job that the driver lacks is never sent, and is
// not counted as a failure. Either way the ledger is told, as of hashing.
bool sha3pl_channel_run(const struct sha3pl_job *jobs, size_t count, size_t permutations);

// An area has a half for input and a half for output. Each is at least this long.
#define CHANNEL_AREA_HALF 16384

// Maps an area, which munmap releases. Returns false, and leaves `map->area` 0, if it cannot.
bool sha3pl_channel_map(struct sha3pl_map *map);

// The errno with which the driver last refused an area for lack of quota or memory; 0 if never.
int sha3pl_channel_area_refusal(void);

// A batch that has been submitted and not yet collected. All zero means none.
struct channel_ticket {
    uint64_t id;
    long link;
    size_t count;
};

// As sha3pl_channel_run, for jobs in an area. Given a `ticket`, it submits them and returns at
// once. If this call or the next one returns false, unmap the area: it may be of no more use.
bool sha3pl_channel_start_in_area(uint32_t area, const struct sha3pl_job *jobs, size_t count,
                                  size_t permutations, struct channel_ticket *ticket);

// Waits for the batch, and clears the ticket. Returns whether the outputs are good.
bool sha3pl_channel_collect(struct channel_ticket *ticket);

// These are for jobs that no software can do, whose caller must be told the cause of a failure.
// Each returns 0 or an errno. Without a `ticket`, the batch is run to its end.
int sha3pl_channel_send(const struct sha3pl_job *jobs, size_t count, struct channel_ticket *ticket);
int sha3pl_channel_await(struct channel_ticket *ticket);

// Counts a failure that shows only in a batch's results.
void sha3pl_channel_report_failure(int error);

#endif
