// SPDX-License-Identifier: MIT
// The ledger knows where each kind of work went last. When that changes, it tells a user who has
// set SHA3PL_VERBOSE=1 or requires hardware. Its other half is the public sha3pl_fall_back.
#ifndef SHA3PL_LEDGER_H
#define SHA3PL_LEDGER_H

#include "link.h"
#include "policy.h"

#define LEDGER_WORKS (SHA3PL_WORK_SIGNATURE + 1)

// What each message starts with. The plugin puts its own name here.
extern const char *sha3pl_ledger_name;

// Called, if set, after hashing has been refused. It is for a caller that cannot return an error.
extern void (*sha3pl_ledger_on_refused_hash)(void);

// For each enum sha3pl_work, its last place: an enum sha3pl_route, or the negative status that sent
// it to software. It is 0 before the first.
extern atomic_int sha3pl_ledger_places[LEDGER_WORKS];

void sha3pl_ledger_move(enum sha3pl_work work, int place);

// Notes a place. This is on the hot paths, so it only compares unless the place is new.
static inline void ledger_note(enum sha3pl_work work, int place)
{
    if (atomic_load_explicit(&sha3pl_ledger_places[work], memory_order_relaxed) != place) {
        sha3pl_ledger_move(work, place);
    }
}

// Notes that the accelerator has done work of this kind.
static inline void ledger_note_hardware(enum sha3pl_work work)
{
    long link = atomic_load_explicit(&sha3pl_link.link, memory_order_relaxed);

    ledger_note(work, (int)link_route(link));
}

// The same, for a whole KEM or signature operation, which it also counts.
static inline void ledger_count_operation(enum sha3pl_work work)
{
    policy_count(work == SHA3PL_WORK_KEM ? SHA3PL_COUNT_KEM : SHA3PL_COUNT_SIGNATURE, 1);
    ledger_note_hardware(work);
}

// Writes the counts of whole operations and of refusals to standard error, if there are any.
void sha3pl_ledger_report(void);

#endif
