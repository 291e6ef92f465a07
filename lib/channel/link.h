// SPDX-License-Identifier: MIT
// The process's one descriptor to the driver: finding it, asking what it offers, and replacing it.
#ifndef SHA3PL_LINK_H
#define SHA3PL_LINK_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sha3pl.h"

// A link is a descriptor and its route in one number, so that threads can swap both at once without
// a lock: twice the descriptor, plus one for /dev/sha3pl. These two mean that there is none.
#define LINK_UNPROBED (-1)
#define LINK_NO_ROUTE (-2)

struct link_state {
    atomic_long link;
    // The kinds of job on offer, as the driver last gave them: bit n stands for opcode n.
    _Atomic uint32_t opcodes;
    // The same for the engine's schemes.
    _Atomic uint32_t schemes;
    // Why each route did not work, when it was last tried.
    atomic_int af_alg_error;
    atomic_int device_error;
};

extern struct link_state sha3pl_link;

static inline int link_descriptor(long link)
{
    return (int)(link / 2);
}

static inline enum sha3pl_route link_route(long link)
{
    if (link < 0) {
        return SHA3PL_ROUTE_SOFTWARE;
    }
    return link % 2 ? SHA3PL_ROUTE_DEVICE : SHA3PL_ROUTE_AF_ALG;
}

// Every call below may change errno.

// Tries each route, and replaces the link `current` with the result, which it returns.
long sha3pl_link_probe(long current);

// The link, which the first call goes and looks for.
static inline long link_get(void)
{
    long link = atomic_load_explicit(&sha3pl_link.link, memory_order_acquire);

    return link == LINK_UNPROBED ? sha3pl_link_probe(link) : link;
}

static inline bool link_offers(long link, uint32_t opcodes)
{
    return link >= 0 &&
           !(opcodes & ~atomic_load_explicit(&sha3pl_link.opcodes, memory_order_relaxed));
}

static inline bool link_offers_scheme(long link, unsigned scheme)
{
    return link >= 0 &&
           atomic_load_explicit(&sha3pl_link.schemes, memory_order_relaxed) >> scheme & 1;
}

// Asks the driver afresh what it offers. Returns 0 if an accelerator answers, else an errno.
int sha3pl_link_ask(long link);

// Whether that errno means that the descriptor is no longer ours. A file that has taken its number
// may refuse our ioctl with any errno, so this goes by the few that our driver gives.
bool sha3pl_link_is_lost(int error);

// Makes the next use look for a route again. The descriptor is not closed: it may be another's now.
void sha3pl_link_forget(long link);

// For work that the link could not take, as there is no route or the driver lacks its kind. Once
// enough such work has gone by, this looks again: the FPGA may have been programmed meanwhile.
// Returns the link to use now.
long sha3pl_link_missed(long link, size_t permutations);

#endif
