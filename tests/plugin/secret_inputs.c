// SPDX-License-Identifier: MIT
// For Valgrind, on the host: takes the predictors through each family's hashes with every input
// marked undefined, so that any branch or address that depends on one is reported. Software stands
// in for the driver's areas. With an argument, it makes such a branch itself.
#include <stdio.h>
#include <sys/mman.h>
#include <valgrind/memcheck.h>

#include "channel/channel.h"
#include "stream.h"

static uint8_t *areas[3];
static uint32_t area_count;
static size_t trips;
static uint8_t seed[2048];

bool sha3pl_channel_map(struct sha3pl_map *map)
{
    areas[++area_count] = mmap(NULL, (size_t)2 * CHANNEL_AREA_HALF, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *map = (struct sha3pl_map){
        .area = area_count, .address = (uintptr_t)areas[area_count], .half = CHANNEL_AREA_HALF};
    return true;
}

bool sha3pl_channel_start_in_area(uint32_t area, const struct sha3pl_job *jobs, size_t count,
                                  size_t permutations, struct channel_ticket *ticket)
{
    (void)permutations;
    for (const struct sha3pl_job *job = jobs; job < jobs + count; job++) {
        for (size_t i = 0; i <= job->repeat; i++) {
            sha3pl_sponge_move(&(struct sponge_move){
                .sponge = &(struct sponge){.rate = job->rate, .pad = job->pad},
                .in = areas[area] + job->in + i * job->in_len,
                .in_len = job->in_len,
                .out = areas[area] + CHANNEL_AREA_HALF + job->out + i * window_stride(job->out_len),
                .out_len = job->out_len,
                .squeeze = true,
            });
        }
    }
    if (ticket) {
        ticket->id = 1;
    }
    trips++;
    return true;
}

bool sha3pl_channel_collect(struct channel_ticket *ticket)
{
    ticket->id = 0;
    return true;
}

bool sha3pl_channel_run(const struct sha3pl_job *jobs, size_t count, size_t permutations)
{
    (void)jobs;
    (void)count;
    (void)permutations;
    return false;
}

// Hashes the seed's first `in_len` bytes, with two of them, from `at`, replaced.
static void ask(enum sha3pl_function function, size_t in_len, size_t out_len, size_t at,
                unsigned first, unsigned second)
{
    uint8_t in[sizeof(seed) + 2];
    uint8_t out[sizeof(seed)];

    memcpy(in, seed, sizeof(seed));
    in[at] = first;
    in[at + 1] = second;
    VALGRIND_MAKE_MEM_UNDEFINED(in, sizeof(in));
    stream_answer(&(struct sha3pl_request){function, in, in_len, out, out_len}, 1);
}

static void ask_plain(enum sha3pl_function function, size_t in_len, size_t out_len)
{
    ask(function, in_len, out_len, in_len, 0, 0);
}

int main(int argc, char **argv)
{
    (void)argv;
    ask_plain(SHA3PL_SHA3_256, 1184, 32);
    ask_plain(SHA3PL_SHA3_512, 64, 64);
    for (unsigned entry = 0; entry < 9; entry++) {
        ask(SHA3PL_SHAKE128, 34, 504, 32, entry / 3, entry % 3);
    }
    for (unsigned nonce = 0; nonce < 7; nonce++) {
        ask(SHA3PL_SHAKE256, 33, 128, 32, nonce, 0);
    }
    ask_plain(SHA3PL_SHAKE256, 128, 64);
    for (unsigned entry = 0; entry < 30; entry++) {
        ask(SHA3PL_SHAKE128, 34, 840, 32, entry % 5, entry / 5);
    }
    for (unsigned nonce = 0; nonce < 10; nonce++) {
        ask(SHA3PL_SHAKE256, 66, 680, 64, nonce, 0);
    }
    for (unsigned row = 0; row < 13; row++) {
        ask(SHA3PL_SHAKE128, 18, 1280, 0, row, 0);
    }
    printf("%zu\n", trips);
    VALGRIND_MAKE_MEM_UNDEFINED(seed, sizeof(seed));
    if (argc > 1 && seed[0]) {
        puts("a secret has been branched on");
    }
    return 0;
}
