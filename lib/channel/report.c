// SPDX-License-Identifier: MIT
#include "report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "channel.h"
#include "link.h"
#include "open.h"
#include "policy.h"

// A text that grows in a caller's buffer. As with snprintf, `len` counts what did not fit too.
struct text {
    char *bytes;
    size_t size;
    size_t len;
};

// Adds a clause, in whose format %m stands for `error`.
__attribute__((format(printf, 3, 4))) static void add(struct text *text, int error,
                                                      const char *format, ...)
{
    bool has_room = text->len < text->size;
    va_list arguments;

    va_start(arguments, format);
    errno = error;
    int len = vsnprintf(has_room ? text->bytes + text->len : NULL,
                        has_room ? text->size - text->len : 0, format, arguments);

    va_end(arguments);
    text->len += len < 0 ? 0 : (size_t)len;
}

const char *sha3pl_report_cause(int error)
{
    switch (error) {
    case EDQUOT:
        return "this user's quota in the driver was used up";
    case ENOMEM:
        return "the kernel was short of memory";
    default:
        return "the accelerator failed";
    }
}

enum sha3pl_route sha3pl_route(void)
{
    int saved_errno = errno;
    enum sha3pl_route route =
        sha3pl_policy() == SHA3PL_OFFLOAD_NEVER ? SHA3PL_ROUTE_SOFTWARE : link_route(link_get());

    errno = saved_errno;
    return route;
}

const char *sha3pl_route_name(enum sha3pl_route route)
{
    static const char *const names[] = {
        [SHA3PL_ROUTE_SOFTWARE] = "software",
        [SHA3PL_ROUTE_AF_ALG] = "af_alg",
        [SHA3PL_ROUTE_DEVICE] = "device",
    };

    return (unsigned)route <= SHA3PL_ROUTE_DEVICE ? names[route] : NULL;
}

static void add_route(struct text *text, long link)
{
    enum sha3pl_route route = link_route(link);
    int error = link >= 0 ? sha3pl_link_ask(link) : 0;

    if (sha3pl_link_is_lost(error)) {
        add(text, 0, "the program closed the descriptor, and the next batch will open another");
    } else if (error == ENODEV) {
        add(text, 0, REPORT_GONE);
    } else if (error) {
        add(text, error, "the driver does not answer: %m");
    } else if (route != SHA3PL_ROUTE_AF_ALG) {
        add(text, sha3pl_link.af_alg_error, "AF_ALG xof: %m");
    } else if (sha3pl_count(SHA3PL_COUNT_FAILURES)) {
        // That the driver replies to a question does not show that its batches succeed.
        add(text, 0, "the accelerator is bound");
    } else {
        add(text, 0, "the accelerator answers on an xof socket");
    }
    if (route == SHA3PL_ROUTE_SOFTWARE) {
        add(text, sha3pl_link.device_error, "; " DEVICE_PATH ": %m");
    }
}

void sha3pl_report_no_route(char *text, size_t size) // NOLINT(readability-non-const-parameter)
{
    struct text reason = {text, size, 0};

    add(&reason, 0, "there is no route to the accelerator (");
    add_route(&reason, LINK_NO_ROUTE);
    add(&reason, 0, ")");
}

static void add_failures(struct text *text)
{
    uint64_t failures = sha3pl_count(SHA3PL_COUNT_FAILURES);
    int error = sha3pl_last_failure();
    int refusal = sha3pl_channel_area_refusal();

    if (failures) {
        add(text, error, "; %" PRIu64 " failed %s went to software, the last because %s: %m",
            failures, failures == 1 ? "batch" : "batches", sha3pl_report_cause(error));
    }
    if (refusal) {
        add(text, 0, "; a thread went without predictions because %s",
            sha3pl_report_cause(refusal));
    }
}

size_t sha3pl_route_reason(char *text, size_t size) // NOLINT(readability-non-const-parameter)
{
    struct text reason = {text, size, 0};
    int saved_errno = errno;

    if (sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        add(&reason, 0, "offload is set to never");
    } else {
        add_route(&reason, link_get());
    }
    add_failures(&reason);
    errno = saved_errno;
    return reason.len;
}

void sha3pl_report(const char *name)
{
    char asked[REPORT_REASON_MAX];
    const char *reason = sha3pl_count(SHA3PL_COUNT_SOFTWARE) ? "no work was worth a trip"
                                                             : "no hash reached libsha3pl";
    enum sha3pl_route route = SHA3PL_ROUTE_SOFTWARE;

    // If no route has been looked for yet, asking for it would open a descriptor for nothing.
    if (sha3pl_link.link != LINK_UNPROBED || sha3pl_link.af_alg_error ||
        sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        route = sha3pl_route();
        sha3pl_route_reason(asked, sizeof(asked));
        reason = asked;
    }
    (void)fprintf(stderr,
                  "%s: route %s (%s): %" PRIu64 " permutations in hardware, %" PRIu64
                  " in software, in %" PRIu64 " trips\n",
                  name, sha3pl_route_name(route), reason, sha3pl_count(SHA3PL_COUNT_HARDWARE),
                  sha3pl_count(SHA3PL_COUNT_SOFTWARE), sha3pl_count(SHA3PL_COUNT_TRIPS));
}
