// SPDX-License-Identifier: MIT
#include "window.h"

// Points the group's `next` at the guess for this input, if it has one.
static inline bool seek(struct group *group, const void *in)
{
    unsigned at = group->next;

    for (unsigned left = group->count; left; left--, at++) {
        at = at < group->count ? at : 0;
        if (window_matches(group, at, in)) {
            group->next = at;
            return true;
        }
    }
    return false;
}

size_t sha3pl_window_search(struct window *window, const struct sha3pl_request *requests,
                            size_t count)
{
    struct group *group = window->groups;
    size_t taken = 0;

    while (taken < count && group < window->groups + window->group_count) {
        if (!group->unused || !window_fits(group, requests) || !seek(group, requests[taken].in)) {
            group++;
            continue;
        }
        size_t run = 1;

        while (taken + run < count &&
               window_matches(group, group->next + run, requests[taken + run].in)) {
            run++;
        }
        window_give(group, requests + taken, run);
        taken += run;
    }
    return taken;
}

void sha3pl_window_empty(struct window *window)
{
    for (; window->group_count; window->group_count--) {
        const struct group *group = &window->groups[window->group_count - 1];

        if (group->unused) {
            secret_wipe(group->in, (size_t)group->count * group->in_len);
            secret_wipe(group->out, group->count * window_stride(group->out_len));
        }
    }
}
