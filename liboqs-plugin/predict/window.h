// SPDX-License-Identifier: MIT
// A guess is a hash that is computed before anyone asks for it. A window holds the guesses of one
// trip to the accelerator: their inputs and, once the trip is over, their outputs.
#ifndef SHA3PL_WINDOW_H
#define SHA3PL_WINDOW_H

#include <assert.h>
#include <stdbool.h>

#include "common/secret.h"
#include "sponge/sponge.h"

#define WINDOW_GROUPS 3
// One bit each in a group's `unused`.
#define GROUP_MAX_GUESSES 32

// Guesses with the same function and lengths, which lie one after another.
struct group {
    enum sha3pl_function function;
    unsigned in_len;
    unsigned out_len;
    unsigned count;
    // The guess that is expected to be asked for next.
    unsigned next;
    // Bit n is set until guess n has been used, and wiped.
    uint64_t unused;
    uint8_t *in;
    uint8_t *out;
};

// All zero is an empty window.
struct window {
    unsigned group_count;
    size_t permutations;
    uint8_t *in_next;
    uint8_t *in_end;
    uint8_t *out_next;
    uint8_t *out_end;
    struct group groups[WINDOW_GROUPS];
};

// The distance between outputs, as the driver lays them out in an area.
static inline size_t window_stride(size_t out_len)
{
    return (out_len + 15) & ~(size_t)15;
}

// Gives an empty window its memory.
static inline void window_open(struct window *window, uint8_t *inputs, uint8_t *outputs,
                               size_t size)
{
    window->permutations = 0;
    window->in_next = inputs;
    window->in_end = inputs + size;
    window->out_next = outputs;
    window->out_end = outputs + size;
}

// How many more outputs of this length fit, up to `wanted`.
static inline unsigned window_room(const struct window *window, size_t out_len, unsigned wanted)
{
    size_t room = (size_t)(window->out_end - window->out_next) / window_stride(out_len);

    return room < wanted ? (unsigned)room : wanted;
}

// Adds `count` guesses. Returns where the caller must write their inputs, one after another.
static inline uint8_t *window_guess(struct window *window, enum sha3pl_function function,
                                    size_t in_len, size_t out_len, size_t count)
{
    uint8_t *in = window->in_next;

    if (!count) {
        return in;
    }
    assert(window->group_count < WINDOW_GROUPS && count <= GROUP_MAX_GUESSES &&
           in_len >= SECRET_CHUNK && count * in_len <= (size_t)(window->in_end - in) &&
           count * window_stride(out_len) <= (size_t)(window->out_end - window->out_next));
    window->groups[window->group_count++] = (struct group){
        function, in_len, out_len, count, 0, (UINT64_C(1) << count) - 1, in, window->out_next,
    };
    window->in_next += count * in_len;
    window->out_next += count * window_stride(out_len);
    window->permutations +=
        count * sponge_request_permutations(&(struct sha3pl_request){
                    .function = function, .in_len = in_len, .out_len = out_len});
    return in;
}

// Answers the requests from the group's guesses, starting at its `next`, and wipes those.
static inline void window_give(struct group *group, const struct sha3pl_request *requests,
                               size_t count)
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

static inline bool window_matches(const struct group *group, size_t at, const void *in)
{
    return group->unused >> at & 1 &&
           secret_equal(group->in + at * group->in_len, in, group->in_len);
}

static inline bool window_fits(const struct group *group, const struct sha3pl_request *request)
{
    return group->function == request->function && group->in_len == request->in_len &&
           group->out_len == request->out_len;
}

// As window_take, by searching every group.
size_t sha3pl_window_search(struct window *window, const struct sha3pl_request *requests,
                            size_t count);

// Answers requests of one function and the same lengths, each from a guess with the very same
// function, input and length. Returns how many it answered before the first miss.
static inline size_t window_take(struct window *window, const struct sha3pl_request *requests,
                                 size_t count)
{
    struct group *group =
        &window->groups[window->group_count > 1 && !window_fits(window->groups, requests)];

    // Nearly always, a single request is for the very next guess.
    if (count == 1 && window->group_count && window_fits(group, requests) &&
        window_matches(group, group->next, requests->in)) {
        window_give(group, requests, 1);
        return 1;
    }
    return sha3pl_window_search(window, requests, count);
}

// Wipes the unused guesses, and leaves the window empty.
void sha3pl_window_empty(struct window *window);

#endif
