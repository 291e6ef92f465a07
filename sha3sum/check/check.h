// SPDX-License-Identifier: MIT
// -c: checks files against a list of their digests, with the messages of Perl's sha3sum.
#ifndef SHA3SUM_CHECK_H
#define SHA3SUM_CHECK_H

#include "entry.h"
#include "hash/route.h"

struct check_options {
    struct entry_rules rules;
    bool zero;
    bool ignore_missing;
    bool quiet;
    bool status;
    bool strict;
    bool warn;
};

enum check_result {
    CHECK_PASSED,
    CHECK_FAILED,
    CHECK_ABANDONED, // it failed, and no more lists should be tried
};

enum check_result check_list(const struct check_options *options, struct router *router,
                             const char *list_name);

#endif
