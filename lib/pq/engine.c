// SPDX-License-Identifier: MIT
#include "engine.h"

#include <errno.h>

#include "channel/channel.h"
#include "channel/link.h"
#include "channel/policy.h"

// An operation that the engine misses counts as about this much hashing towards asking again.
#define TYPICAL_PERMUTATIONS 50

static __attribute__((noinline)) bool looks_for(unsigned scheme)
{
    int saved_errno = errno;
    long link = link_get();

    if (!link_offers_scheme(link, scheme)) {
        link = sha3pl_link_missed(link, TYPICAL_PERMUTATIONS);
    }
    errno = saved_errno;
    return link_offers_scheme(link, scheme);
}

bool sha3pl_engine_offers(unsigned scheme)
{
    return sha3pl_policy() != SHA3PL_OFFLOAD_NEVER &&
           (link_offers_scheme(sha3pl_link.link, scheme) || looks_for(scheme));
}

int sha3pl_engine_probe(unsigned scheme)
{
    if (sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        return -ENODEV;
    }
    int saved_errno = errno;
    long link = sha3pl_link.link;
    int error = link >= 0 ? sha3pl_link_ask(link) : 0;

    if (link < 0 || sha3pl_link_is_lost(error)) {
        link = sha3pl_link_probe(link);
        error = 0;
    }
    errno = saved_errno;
    return !error && link_offers_scheme(link, scheme) ? 0 : -ENODEV;
}

int sha3pl_engine_status(int error, uint8_t verdict, uint8_t refusal)
{
    if (error == EOPNOTSUPP || error == ENODEV) {
        return -ENODEV;
    }
    if (error) {
        return error == EDQUOT || error == ENOMEM || error == EFAULT ? -error : -EIO;
    }
    if (verdict != SHA3PL_VERDICT_OK && verdict != refusal) {
        sha3pl_channel_report_failure(EIO);
        return -EIO;
    }
    return 0;
}
