// SPDX-License-Identifier: MIT
// The process's one descriptor to the driver.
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

// Called, if set, with the errno of each batch that the accelerator fails.
extern void (*sha3pl_channel_on_failure)(int error);

// Whether a route has been looked for yet. Makes no system call.
bool sha3pl_channel_probed(void);

// Runs the jobs as one batch; no output may overlap an input. Returns false if software must do
// them: outputs and saved states are then undefined, and nothing else has changed.
bool sha3pl_channel_run(const struct sha3pl_job *jobs, size_t count, size_t permutations);

// Each half of an area is at least this long.
#define CHANNEL_AREA_HALF 16384

// Maps an area, which munmap releases. Returns false, and leaves `map->area` 0, if it cannot.
bool sha3pl_channel_map(struct sha3pl_map *map);

// A batch that has been submitted. All zero is none.
struct channel_ticket {
    uint64_t id;
    long channel;
    size_t count;
};

// Runs jobs in an area; or, given a `ticket`, submits them and returns at once. After a failure of
// this call or the next, the area is of no more use.
bool sha3pl_channel_start_in_area(uint32_t area, const struct sha3pl_job *jobs, size_t count,
                                  size_t permutations, struct channel_ticket *ticket);

// Waits for the batch, and uses the ticket up.
bool sha3pl_channel_collect(struct channel_ticket *ticket);

#endif
