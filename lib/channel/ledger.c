// SPDX-License-Identifier: MIT
#include "ledger.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>

#include "report.h"

// A device that fails every other batch must not fill a log. So each kind of work may print this
// many lines at once, and earns another in this many seconds.
#define BURST_LINES 8
#define SECONDS_A_LINE 10

// Causes that a status alone does not tell apart. Any other cause is a positive errno.
enum {
    CAUSE_NO_ROUTE = -1,
    CAUSE_NOT_OFFERED = -2,
};

const char *sha3pl_ledger_name = "sha3pl";
void (*sha3pl_ledger_on_refused_hash)(void);
atomic_int sha3pl_ledger_places[LEDGER_WORKS];

static const struct {
    const char *subject;
    const char *goes;
    const char *fails;
} words[LEDGER_WORKS] = {
    [SHA3PL_WORK_HASHING] = {"hashing", "goes", "fails"},
    [SHA3PL_WORK_KEM] = {"KEM operations", "go", "fail"},
    [SHA3PL_WORK_SIGNATURE] = {"signature operations", "go", "fail"},
};

static struct account {
    atomic_int last_cause;
    atomic_bool has_told_choice;
    // The second of the monotonic clock by which the lines so far will have been earned.
    atomic_long earned_by;
} accounts[LEDGER_WORKS];

// Threads that race here at worst print a line too many.
static bool may_print(struct account *account)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    long earned_by = account->earned_by > now.tv_sec ? account->earned_by : now.tv_sec;

    if (earned_by - now.tv_sec > (long)(BURST_LINES - 1) * SECONDS_A_LINE) {
        return false;
    }
    account->earned_by = earned_by + SECONDS_A_LINE;
    return true;
}

// -ENODEV stands both for an accelerator that has gone and for one that lacks the scheme, so the
// driver is asked which it is.
static int cause_of(int status)
{
    long link = sha3pl_link.link;

    if (status != -ENODEV) {
        return -status;
    }
    if (link < 0) {
        return CAUSE_NO_ROUTE;
    }
    return sha3pl_link_ask(link) ? ENODEV : CAUSE_NOT_OFFERED;
}

static const char *describe_choice(void)
{
    if (sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        return "offload is set to never";
    }
    return sha3pl_whole_operations() ? "the engine has no program for that form"
                                     : "SHA3PL_PQ is set to hashing";
}

// Gives a constant, or else `text`.
static const char *describe(int cause, char text[REPORT_REASON_MAX])
{
    switch (cause) {
    case CAUSE_NO_ROUTE:
        sha3pl_report_no_route(text, REPORT_REASON_MAX);
        return text;
    case CAUSE_NOT_OFFERED:
        return "the bitstream or the driver does not offer that job";
    case ENODEV:
        return REPORT_GONE;
    case ENOTSUP:
        return describe_choice();
    case EPROTONOSUPPORT:
        return "this version of the program's own library is unknown";
    default:
        errno = cause;
        (void)snprintf(text, REPORT_REASON_MAX, "%s: %m", sha3pl_report_cause(cause));
        return text;
    }
}

static void print_place(enum sha3pl_work work, int place)
{
    const char *subject = words[work].subject;
    char text[REPORT_REASON_MAX];

    if (place > 0) {
        (void)fprintf(stderr, "%s: %s %s to the accelerator, by %s\n", sha3pl_ledger_name, subject,
                      words[work].goes, sha3pl_route_name((enum sha3pl_route)place));
        return;
    }
    accounts[work].last_cause = cause_of(place);
    const char *cause = describe(accounts[work].last_cause, text);

    if (place != -ENOTSUP && sha3pl_hardware_required()) {
        (void)fprintf(stderr, "%s: %s %s, because hardware is required and %s\n",
                      sha3pl_ledger_name, subject, words[work].fails, cause);
    } else {
        (void)fprintf(stderr, "%s: %s %s to software, because %s\n", sha3pl_ledger_name, subject,
                      words[work].goes, cause);
    }
}

// A thread that was cancelled while it printed would leave its operation's secrets unwiped.
static void print_uncancelled(enum sha3pl_work work, int place)
{
    int saved_errno = errno;
    int cancel_state;

    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    print_place(work, place);
    pthread_setcancelstate(cancel_state, NULL);
    errno = saved_errno;
}

// A move that may not be printed yet is not recorded either. So the next work that goes the same
// way tries again, and the last line in the log does not stay wrong.
void sha3pl_ledger_move(enum sha3pl_work work, int place)
{
    atomic_int *last = &sha3pl_ledger_places[work];
    // Where hardware is required, the news is a failure and the recovery from it.
    bool is_news =
        sha3pl_policy_verbose() || ((place < 0 || *last < 0) && sha3pl_hardware_required());

    // The place is 0 if another thread has just lost the descriptor. Its next batch will tell.
    if (!place || (is_news && !may_print(&accounts[work]))) {
        return;
    }
    if (atomic_exchange(last, place) != place && is_news) {
        print_uncancelled(work, place);
    }
}

// Software by choice is told once, and is no change of place: other forms may go on to the engine.
static void note_choice(enum sha3pl_work work)
{
    struct account *account = &accounts[work];

    if (!account->has_told_choice && !atomic_exchange(&account->has_told_choice, true) &&
        sha3pl_policy_verbose()) {
        print_uncancelled(work, -ENOTSUP);
    }
}

int sha3pl_pass_over(enum sha3pl_work work, int status)
{
    if ((unsigned)work >= LEDGER_WORKS || status >= 0 || status == INT_MIN) {
        return -EINVAL;
    }
    if (status == -ENOTSUP || sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        note_choice(work);
        return 0;
    }
    ledger_note(work, status);
    return sha3pl_hardware_required() ? -ENODEV : 0;
}

int sha3pl_fall_back(enum sha3pl_work work, int status)
{
    int result = sha3pl_pass_over(work, status);

    if (result == 0) {
        policy_count(SHA3PL_COUNT_KEM_SOFTWARE, work == SHA3PL_WORK_KEM);
        policy_count(SHA3PL_COUNT_SIGNATURE_SOFTWARE, work == SHA3PL_WORK_SIGNATURE);
    } else if (result == -ENODEV) {
        policy_count(SHA3PL_COUNT_REFUSED, 1);
        if (work == SHA3PL_WORK_HASHING && sha3pl_ledger_on_refused_hash) {
            sha3pl_ledger_on_refused_hash();
        }
    }
    return result;
}

static void report_operations(enum sha3pl_work work, uint64_t in_engine, uint64_t in_software)
{
    char text[REPORT_REASON_MAX];
    int cause = accounts[work].last_cause;

    if (in_engine) {
        (void)fprintf(stderr, "%s: and %" PRIu64 " whole %s in the engine\n", sha3pl_ledger_name,
                      in_engine, words[work].subject);
    }
    if (in_software) {
        (void)fprintf(stderr, "%s: and %" PRIu64 " whole %s in software%s%s\n", sha3pl_ledger_name,
                      in_software, words[work].subject, cause ? ", because " : "",
                      cause ? describe(cause, text) : "");
    }
}

void sha3pl_ledger_report(void)
{
    uint64_t refused = sha3pl_count(SHA3PL_COUNT_REFUSED);

    report_operations(SHA3PL_WORK_KEM, sha3pl_count(SHA3PL_COUNT_KEM),
                      sha3pl_count(SHA3PL_COUNT_KEM_SOFTWARE));
    report_operations(SHA3PL_WORK_SIGNATURE, sha3pl_count(SHA3PL_COUNT_SIGNATURE),
                      sha3pl_count(SHA3PL_COUNT_SIGNATURE_SOFTWARE));
    if (refused) {
        (void)fprintf(stderr, "%s: and %" PRIu64 " refusals, because hardware is required\n",
                      sha3pl_ledger_name, refused);
    }
}
