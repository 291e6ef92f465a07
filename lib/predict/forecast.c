// SPDX-License-Identifier: MIT
// A window that is run lives in an area of the driver's, which spares the kernel all copying. One
// that is submitted cannot: until it is collected, the driver must not write to the process.
#include "forecast.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>

#include "channel.h"
#include "policy.h"

// All zero is an empty forecast, which is what a child of fork finds.
struct forecast {
    struct sha3pl_map map;
    struct window current;
    struct window next;
    struct channel_ticket ticket;
    // The current window may have the other input buffer. The outputs come only once it has gone.
    unsigned next_inputs;
    uint8_t inputs[2][FORECAST_NEXT_IN];
    _Alignas(64) uint8_t outputs[FORECAST_NEXT_OUT];
};

static _Thread_local struct forecast *own;
static _Thread_local bool refused;

static pthread_key_t key;
static bool have_key;

static uint8_t *area_of(const struct forecast *forecast)
{
    return (uint8_t *)(uintptr_t)forecast->map.address; // NOLINT(performance-no-int-to-ptr)
}

static void unmap_area(struct forecast *forecast)
{
    int saved_errno = errno;

    if (forecast->map.area) {
        munmap(area_of(forecast), (size_t)2 * forecast->map.half);
        forecast->map.area = 0;
    }
    errno = saved_errno;
}

void sha3pl_forecast_discard(void)
{
    struct forecast *forecast = own;

    if (forecast && forecast->current.group_count) {
        sha3pl_window_empty(&forecast->current);
    }
    if (forecast && forecast->ticket.id) {
        sha3pl_channel_collect(&forecast->ticket, true);
        sha3pl_window_empty(&forecast->next);
    }
}

static void release(void *forecast)
{
    sha3pl_forecast_discard();
    own = NULL;
    unmap_area(forecast);
    munmap(forecast, sizeof(struct forecast));
}

__attribute__((constructor)) static void make_key(void)
{
    have_key = pthread_key_create(&key, release) == 0;
}

// Like an area, this reaches neither a child of fork nor a core dump.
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

static struct forecast *get_forecast(void)
{
    if (sha3pl_policy() == SHA3PL_OFFLOAD_NEVER) {
        return NULL;
    }
    if (!own && !refused && have_key) {
        int saved_errno = errno;

        own = allocate();
        refused = !own;
        errno = saved_errno;
    }
    return own;
}

static struct window *open_in_area(struct forecast *forecast)
{
    uint8_t *area = area_of(forecast);

    window_open(&forecast->current, area, CHANNEL_AREA_HALF, area + forecast->map.half,
                CHANNEL_AREA_HALF);
    return &forecast->current;
}

struct window *sha3pl_forecast_begin(void)
{
    struct forecast *forecast = get_forecast();

    sha3pl_forecast_discard();
    if (!forecast || (!forecast->map.area && !sha3pl_channel_map(&forecast->map))) {
        return NULL;
    }
    return open_in_area(forecast);
}

// The group's first job, with its buffers counted from the given bases.
static struct sha3pl_job first_job(const struct group *group, uintptr_t in_base, uintptr_t out_base)
{
    struct sha3pl_job job = dispatch_job(&(struct sha3pl_request){
        group->function, group->in, group->in_len, group->out, group->out_len});

    job.in -= in_base;
    job.out -= out_base;
    return job;
}

void sha3pl_forecast_run(struct window *window, const struct sha3pl_request *requests, size_t count)
{
    struct forecast *forecast = own;
    uintptr_t area = (uintptr_t)forecast->map.address;
    uint8_t *in =
        window_guess(window, requests->function, requests->in_len, requests->out_len, count);
    struct sha3pl_job jobs[WINDOW_GROUPS];
    unsigned groups = 0;

    for (size_t i = 0; i < count; i++) {
        memcpy(in + i * requests->in_len, requests[i].in, requests->in_len);
    }
    do {
        jobs[groups] = first_job(&window->groups[groups], area, area + forecast->map.half);
        jobs[groups].repeat = window->groups[groups].count - 1;
    } while (++groups < window->group_count);

    if (sha3pl_channel_run_in_area(forecast->map.area, jobs, groups, window->permutations)) {
        sha3pl_window_give(&window->groups[groups - 1], requests, count);
        return;
    }
    // Software never guesses: it would do the wrong guesses too.
    sha3pl_window_empty(window);
    unmap_area(forecast);
    sha3pl_dispatch_requests(requests, count);
}

void sha3pl_forecast_compute(const struct sha3pl_request *requests, size_t count)
{
    struct forecast *forecast = own;
    const size_t longest = CHANNEL_AREA_HALF / DISPATCH_MAX_MOVES;

    // An area that is standing empty is the cheapest way in.
    if (forecast && forecast->map.area && !forecast->current.group_count &&
        requests->in_len >= sizeof(uintptr_t) && requests->in_len <= longest && requests->out_len &&
        requests->out_len <= longest &&
        policy_offloads(count * sponge_request_permutations(requests))) {
        sha3pl_forecast_run(open_in_area(forecast), requests, count);
        sha3pl_window_empty(&forecast->current);
    } else {
        sha3pl_dispatch_requests(requests, count);
    }
}

struct window *sha3pl_forecast_next(void)
{
    struct forecast *forecast = own && own->ticket.id ? NULL : get_forecast();

    if (!forecast) {
        return NULL;
    }
    window_open(&forecast->next, forecast->inputs[forecast->next_inputs], FORECAST_NEXT_IN,
                forecast->outputs, FORECAST_NEXT_OUT);
    return &forecast->next;
}

void sha3pl_forecast_submit(struct window *window)
{
    const struct group *group = window->groups;
    struct sha3pl_job jobs[GROUP_MAX_GUESSES];
    struct sha3pl_job job = first_job(group, 0, 0);
    unsigned count = 0;

    assert(window->group_count == 1);
    do {
        jobs[count] = job;
        job.in += group->in_len;
        job.out += window_stride(group->out_len);
    } while (++count < group->count);
    if (!sha3pl_channel_submit(jobs, count, window->permutations, &own->ticket)) {
        // Its outputs are still the current window's.
        window->group_count = 0;
    }
}

// Returns false if the accelerator failed the window.
static __attribute__((noinline)) bool move_to_next_window(struct forecast *forecast)
{
    sha3pl_window_empty(&forecast->current);
    if (!sha3pl_channel_collect(&forecast->ticket, false)) {
        sha3pl_window_empty(&forecast->next);
        return false;
    }
    forecast->current = forecast->next;
    forecast->next.group_count = 0;
    forecast->next_inputs ^= 1;
    return true;
}

size_t sha3pl_forecast_take(const struct sha3pl_request *requests, size_t count)
{
    struct forecast *forecast = own;

    if (!forecast) {
        return 0;
    }
    size_t taken = sha3pl_window_take(&forecast->current, requests, count);

    if (taken < count && forecast->ticket.id && move_to_next_window(forecast)) {
        taken += sha3pl_window_take(&forecast->current, requests + taken, count - taken);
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
