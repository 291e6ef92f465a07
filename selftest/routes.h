// SPDX-License-Identifier: MIT
// Each way to have a message hashed.
#ifndef SELFTEST_ROUTES_H
#define SELFTEST_ROUTES_H

#include "answers.h"

struct request {
    const struct function *function;
    const uint8_t *in;
    size_t in_len;
    uint8_t *out;
    size_t out_len;
};

// Who can say whether the accelerator did a route's work.
enum witness {
    WITNESS_CALL,    // the batch call fails rather than use software
    WITNESS_KERNEL,  // the driver's counters, or the interrupt's
    WITNESS_LIBRARY, // the library's counters
    WITNESS_NOBODY,  // the route is software
};

// A problem's text, and whether it is the system's choice rather than a fault.
struct obstacle {
    const char *text;
    bool excused;
};

struct route {
    const char *name;
    // Returns 0 or an errno.
    int (*hash)(const struct request *request);
    // What an errno means on this route. The text is NULL if it means nothing special.
    struct obstacle (*explain)(int error);
    enum witness witness;
    bool fixed_digests;
};

extern const struct route routes[];
extern const size_t route_count;

// A descriptor that takes the batch call, or a negative number.
int route_open_batch_call(void);

#endif
