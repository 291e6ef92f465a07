// SPDX-License-Identifier: MIT
#include "window.h"

#include "secret.h"

void sha3pl_window_give(struct group *group, const struct sha3pl_request *requests, size_t count)
{
    size_t stride = window_stride(group->out_len);
    uint8_t *in = group->in + (size_t)group->next * group->in_len;
    uint8_t *out = group->out + group->next * stride;

    for (size_t i = 0; i < count; i++) {
        memcpy(requests[i].out, out + i * stride, group->out_len);
    }
    secret_wipe(in, count * group->in_len);
    secret_wipe(out, count * stride);
    group->unused &= ~(((UINT64_C(1) << count) - 1) << group->next);
    group->next += count;
}

static inline bool matches(const struct group *group, size_t at, const void *in)
{
    return group->unused >> at & 1 &&
           secret_equal(group->in + at * group->in_len, in, group->in_len);
}

// Points the group's `next` at the guess for this input, if it has one.
static inline bool seek(struct group *group, const void *in)
{
    unsigned at = group->next;

    for (unsigned left = group->count; left; left--, at++) {
        at = at < group->count ? at : 0;
        if (matches(group, at, in)) {
            group->next = at;
            return true;
        }
    }
    return false;
}

size_t sha3pl_window_take(struct window *window, const struct sha3pl_request *requests,
                          size_t count)
{
    struct group *group = window->groups;
    size_t taken = 0;

    while (taken < count && group < window->groups + window->group_count) {
        if (!group->unused || group->function != requests->function ||
            group->in_len != requests->in_len || group->out_len != requests->out_len ||
            !seek(group, requests[taken].in)) {
            group++;
            continue;
        }
        size_t run = 1;

        while (taken + run < count && matches(group, group->next + run, requests[taken + run].in)) {
            run++;
        }
        sha3pl_window_give(group, requests + taken, run);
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
