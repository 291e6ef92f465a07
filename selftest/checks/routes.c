// SPDX-License-Identifier: MIT
#include "checks/routes.h"

#include <string.h>

#include "../routes.h"
#include "counters.h"
#include "report.h"

struct testimony {
    enum outcome outcome;
    const char *text;
};

static struct testimony ask_kernel(const struct counters *before, const struct counters *after)
{
    if (before->jobs != COUNT_UNKNOWN) {
        if (after->jobs > before->jobs && after->fallbacks == before->fallbacks) {
            return (struct testimony){PASSED, "in hardware, by the driver's counters"};
        }
        return (struct testimony){FAILED, "the driver fell back to software"};
    }
    if (before->interrupts != COUNT_UNKNOWN) {
        if (after->interrupts > before->interrupts) {
            return (struct testimony){PASSED, "in hardware, by the interrupt's count"};
        }
        return (struct testimony){FAILED, "no interrupt came, so software may have given it"};
    }
    return (struct testimony){SKIPPED, "but no readable counter says who gave them"};
}

static struct testimony ask(enum witness witness, const struct counters *before)
{
    const struct counters after = counters_read();

    switch (witness) {
    case WITNESS_CALL:
        return (struct testimony){PASSED, "in hardware, as this call has no fallback"};
    case WITNESS_KERNEL:
        return ask_kernel(before, &after);
    case WITNESS_LIBRARY:
        if (after.hardware > before->hardware && after.software == before->software) {
            return (struct testimony){PASSED, "in hardware, by the library's counters"};
        }
        return (struct testimony){FAILED, "the library fell back to software"};
    case WITNESS_NOBODY:
        break;
    }
    return (struct testimony){PASSED, "in the library's software"};
}

static void report_error(const struct route *route, const char *function, int error)
{
    struct obstacle obstacle = route->explain ? route->explain(error) : (struct obstacle){0};

    if (obstacle.text) {
        report(obstacle.excused ? SKIPPED : FAILED, route->name, "%s", obstacle.text);
    } else {
        report(FAILED, route->name, "%s: %s", function, strerror(error));
    }
}

static void check_route(const struct route *route)
{
    struct testimony testimony = {FAILED, "nothing was tried"};
    uint8_t message[MESSAGE_MAX];
    unsigned right = 0;

    memset(message, MESSAGE_BYTE, sizeof(message));
    for (const struct answer *answer = answers; answer < answers + answer_count; answer++) {
        if (answer->skipped && route->fixed_digests) {
            continue;
        }
        const char *name = answer->function->name;
        uint8_t output[OUTPUT_MAX] = {0};
        const struct request request = {answer->function, message, answer->message_len, output,
                                        answer_output_len(answer)};
        const struct counters before = counters_read();
        int error = route->hash(&request);

        if (error) {
            report_error(route, name, error);
            return;
        }
        if (!answer_matches(answer, output)) {
            report(FAILED, route->name, "%s of %zu bytes is wrong", name, answer->message_len);
            return;
        }
        testimony = ask(route->witness, &before);
        if (testimony.outcome == FAILED) {
            report(FAILED, route->name, "%s is right, but %s", name, testimony.text);
            return;
        }
        right++;
    }
    report(testimony.outcome, route->name, "%u known answers, %s", right, testimony.text);
}

void check_routes(void)
{
    for (size_t i = 0; i < route_count; i++) {
        check_route(&routes[i]);
    }
}
