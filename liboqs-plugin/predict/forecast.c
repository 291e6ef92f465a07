// SPDX-License-Identifier: MIT
// Each of a thread's two windows lives in an area of the driver's, so the kernel copies nothing.
// The thread keeps its areas until it ends. That costs others nothing, because the driver takes an
// idle area's buffers back when they are needed.
#include "forecast.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>

#include "channel/channel.h"
#include "channel/policy.h"

struct slot {
    struct window window;
    struct sha3pl_map map;
};

// All zero is an empty forecast. A child of fork finds it so, which is right: it has no areas.
struct forecast {
    struct slot slots[2];
    unsigned in_use;
    // The batch that was submitted for the slot that is not in use, if there is one.
    struct channel_ticket ticket;
};

static _Thread_local struct forecast *own;
// A forecast could not be allocated for this thread, which will not try again.
static _Thread_local bool refused;

static pthread_key_t key;
static bool have_key;

static struct slot *current(struct forecast *forecast)
{
    return &forecast->slots[forecast->in_use];
}

static struct slot *next(struct forecast *forecast)
{
    return &forecast->slots[!forecast->in_use];
}

static uint8_t *area_of(const struct slot *slot)
{
    return (uint8_t *)(uintptr_t)slot->map.address; // NOLINT(performance-no-int-to-ptr)
}

static struct window *open_slot(struct slot *slot)
{
    if (!slot->map.area && !sha3pl_channel_map(&slot->map)) {
        return NULL;
    }
    window_open(&slot->window, area_of(slot), area_of(slot) + slot->map.half, CHANNEL_AREA_HALF);
    return &slot->window;
}

static __attribute__((noinline)) void close_slot(struct slot *slot)
{
    int saved_errno = errno;

    sha3pl_window_empty(&slot->window);
    if (slot->map.area) {
        munmap(area_of(slot), (size_t)2 * slot->map.half);
        slot->map.area = 0;
    }
    errno = saved_errno;
}

// Computes the window's guesses; with a `ticket`, only starts to. On failure the window is empty.
static bool start_slot(struct slot *slot, struct channel_ticket *ticket)
{
    const struct window *window = &slot->window;
    struct sha3pl_job jobs[WINDOW_GROUPS];
    unsigned count = 0;

    assert(window->group_count);
    for (const struct group *group = window->groups; group < window->groups + window->group_count;
         group++) {
        const struct sha3pl_request first = {group->function, group->in, group->in_len, group->out,
                                             group->out_len};

        // Groups lie end to end, so one with the same function and lengths as the group before it
        // needs no job of its own, only more repeats.
        if (count && window_fits(group - 1, &first)) {
            jobs[count - 1].repeat += group->count;
            continue;
        }
        jobs[count] = dispatch_job(&first);
        jobs[count].in -= slot->map.address;
        jobs[count].out -= slot->map.address + slot->map.half;
        jobs[count++].repeat = group->count - 1;
    }
    if (!policy_offloads_in_area(window->permutations)) {
        sha3pl_window_empty(&slot->window);
        return false;
    }
    if (sha3pl_channel_start_in_area(slot->map.area, jobs, count, window->permutations, ticket)) {
        return true;
    }
    close_slot(slot);
    return false;
}

// The submitted window becomes the one in use. It is empty if the accelerator failed it.
static __attribute__((noinline)) void move_to_next(struct forecast *forecast)
{
    sha3pl_window_empty(&current(forecast)->window);
    forecast->in_use ^= 1;
    if (!sha3pl_channel_collect(&forecast->ticket)) {
        close_slot(current(forecast));
    }
}

void sha3pl_forecast_discard(void)
{
    struct forecast *forecast = own;

    if (forecast && forecast->ticket.id) {
        move_to_next(forecast);
    }
    if (forecast && current(forecast)->window.group_count) {
        sha3pl_window_empty(&current(forecast)->window);
    }
}

static void release(void *memory)
{
    struct forecast *forecast = memory;

    sha3pl_forecast_discard();
    own = NULL;
    close_slot(&forecast->slots[0]);
    close_slot(&forecast->slots[1]);
    munmap(forecast, sizeof(*forecast));
}

__attribute__((constructor)) static void make_key(void)
{
    have_key = pthread_key_create(&key, release) == 0;
}

// Returns NULL if the kernel cannot keep the memory from children and core dumps.
static struct forecast *allocate(void)
{
    const size_t size = sizeof(struct forecast);
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    if (memory == MAP_FAILED) {
        return NULL;
    }
    if (madvise(memory, size, MADV_WIPEONFORK) || madvise(memory, size, MADV_DONTDUMP) ||
        pthread_setspecific(key, memory)) {
        munmap(memory, size);
        return NULL;
    }
    return memory;
}

// Gives the thread a forecast, with an area in the slot of this index. The area comes first: the
// driver refuses one when memory is short, and then the thread takes no memory at all.
static __attribute__((noinline)) void make_forecast(unsigned index)
{
    struct slot first = {0};
    int saved_errno = errno;

    if (sha3pl_channel_map(&first.map)) {
        own = allocate();
        refused = !own;
        if (own) {
            own->slots[index] = first;
        } else {
            close_slot(&first);
        }
    }
    errno = saved_errno;
}

static struct forecast *get_forecast(unsigned first_slot)
{
    if (sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        return NULL;
    }
    if (!own && !refused && have_key) {
        make_forecast(first_slot);
    }
    return own;
}

struct window *sha3pl_forecast_begin(void)
{
    struct forecast *forecast = get_forecast(0);

    sha3pl_forecast_discard();
    return forecast ? open_slot(current(forecast)) : NULL;
}

static void run_slot(struct slot *slot, const struct sha3pl_request *requests, size_t count)
{
    struct window *window = &slot->window;
    uint8_t *in =
        window_guess(window, requests->function, requests->in_len, requests->out_len, count);

    for (size_t i = 0; i < count; i++) {
        memcpy(in + i * requests->in_len, requests[i].in, requests->in_len);
    }
    // Without the accelerator only the real requests are computed: a wrong guess would cost time.
    if (start_slot(slot, NULL)) {
        window_give(&window->groups[--window->group_count], requests, count);
    } else {
        sha3pl_dispatch_requests(requests, count);
    }
}

void sha3pl_forecast_run(const struct sha3pl_request *requests, size_t count)
{
    run_slot(current(own), requests, count);
}

// A slot with no guesses in it, or NULL. An area is the cheapest way to the accelerator, so a
// thread that already has one uses areas for unpredicted hashes too.
static struct slot *idle_slot(struct forecast *forecast)
{
    if (forecast && current(forecast)->map.area && !current(forecast)->window.group_count) {
        return current(forecast);
    }
    return forecast && !forecast->ticket.id && current(forecast)->map.area ? next(forecast) : NULL;
}

void sha3pl_forecast_compute(const struct sha3pl_request *requests, size_t count)
{
    const size_t longest = CHANNEL_AREA_HALF / DISPATCH_MAX_MOVES;
    bool fits = requests->in_len >= SECRET_CHUNK && requests->in_len <= longest &&
                requests->out_len && requests->out_len <= longest;
    size_t permutations = count * sponge_request_permutations(requests);
    struct slot *slot = fits && policy_offloads_in_area(permutations) ? idle_slot(own) : NULL;

    if (slot && open_slot(slot)) {
        run_slot(slot, requests, count);
    } else if (count == 1) {
        sha3pl_dispatch_request(requests, permutations);
    } else {
        sha3pl_dispatch_requests(requests, count);
    }
}

struct window *sha3pl_forecast_next(void)
{
    struct forecast *forecast = own && own->ticket.id ? NULL : get_forecast(1);

    return forecast ? open_slot(next(forecast)) : NULL;
}

void sha3pl_forecast_submit(void)
{
    start_slot(next(own), &own->ticket);
}

size_t sha3pl_forecast_take(const struct sha3pl_request *requests, size_t count)
{
    struct forecast *forecast = own;

    if (!forecast) {
        return 0;
    }
    size_t taken = window_take(&current(forecast)->window, requests, count);

    if (taken < count && forecast->ticket.id) {
        move_to_next(forecast);
        taken += sha3pl_window_search(&current(forecast)->window, requests + taken, count - taken);
    }
    return taken;
}

bool sha3pl_forecast_answer(const struct sha3pl_request *requests, size_t count)
{
    size_t taken = sha3pl_forecast_take(requests, count);

    if (taken < count) {
        sha3pl_forecast_discard();
        sha3pl_dispatch_requests(requests + taken, count - taken);
    }
    return taken == count;
}
