// SPDX-License-Identifier: MIT
#include "forecast.h"

#include <assert.h>
#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>

#include "secret.h"

static _Thread_local struct forecast *own;
static _Thread_local bool refused;

static pthread_key_t key;
static bool have_key;

static struct sha3pl_request *guesses(struct forecast *forecast)
{
    return forecast->requests + DISPATCH_MAX_MOVES;
}

static void release(void *forecast)
{
    sha3pl_forecast_discard();
    own = NULL;
    munmap(forecast, sizeof(struct forecast));
}

__attribute__((constructor)) static void make_key(void)
{
    have_key = pthread_key_create(&key, release) == 0;
}

// Guesses may be secret, so they reach neither a child of fork nor a core dump.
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

struct forecast *sha3pl_forecast_begin(void)
{
    sha3pl_forecast_discard();
    // Software would do the wrong guesses too.
    if (sha3pl_route() == SHA3PL_ROUTE_SOFTWARE) {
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

uint8_t *sha3pl_forecast_guess(struct forecast *forecast, enum sha3pl_function function,
                               size_t in_len, size_t out_len)
{
    uint8_t *in = forecast->inputs + forecast->in_used;

    assert(forecast->count < FORECAST_MAX_GUESSES);
    assert(in_len <= FORECAST_MAX_IN && out_len <= FORECAST_MAX_OUT);
    guesses(forecast)[forecast->count++] = (struct sha3pl_request){
        function, in, in_len, forecast->outputs + forecast->out_used, out_len,
    };
    forecast->in_used += in_len;
    forecast->out_used += out_len;
    return in;
}

void sha3pl_forecast_run(struct forecast *forecast, const struct sha3pl_request *requests,
                         size_t count)
{
    struct sha3pl_request *first = guesses(forecast) - count;

    for (size_t i = 0; i < count; i++) {
        first[i] = requests[i];
    }
    sha3pl_dispatch_requests(first, count + forecast->count);
}

static void wipe(struct sha3pl_request *guess)
{
    secret_wipe((void *)guess->in, guess->in_len);
    secret_wipe(guess->out, guess->out_len);
    guess->out = NULL;
}

bool sha3pl_forecast_take(const struct sha3pl_request *request)
{
    struct forecast *forecast = own;

    for (size_t i = forecast ? forecast->first_unused : 0; forecast && i < forecast->count; i++) {
        struct sha3pl_request *guess = &guesses(forecast)[i];

        if (guess->out && guess->function == request->function &&
            guess->in_len == request->in_len && guess->out_len == request->out_len &&
            secret_equal(guess->in, request->in, guess->in_len)) {
            memcpy(request->out, guess->out, guess->out_len);
            wipe(guess);
            forecast->first_unused += i == forecast->first_unused;
            return true;
        }
    }
    return false;
}

void sha3pl_forecast_discard(void)
{
    struct forecast *forecast = own;

    if (!forecast) {
        return;
    }
    for (size_t i = forecast->first_unused; i < forecast->count; i++) {
        if (guesses(forecast)[i].out) {
            wipe(&guesses(forecast)[i]);
        }
    }
    forecast->count = 0;
    forecast->first_unused = 0;
    forecast->in_used = 0;
    forecast->out_used = 0;
}
