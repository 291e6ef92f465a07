// SPDX-License-Identifier: MIT
#include "sequence.h"

#include <stdatomic.h>
#include <string.h>

#include "checked.h"

#define SLOTS 4
#define MAX_LEN 4200
#define MAX_SEEDED 66
// Few, so that one operation often has another's seed.
#define SEEDS 3

// A thread takes a context out of its slot to use it.
static _Atomic(struct context *) slots[SLOTS];

// Once the choices have run out, they are all 0.
static unsigned choose(struct choices *choices, unsigned count)
{
    if (!choices->left) {
        return 0;
    }
    choices->left--;
    return *choices->next++ % count;
}

// Mostly one that a predictor looks for, or one at the end of a block.
static size_t choose_length(struct choices *choices)
{
    static const uint16_t lengths[] = {0,   1,   2,   8,   16,  18,   32,   33,   34,   64,  66,
                                       71,  72,  104, 128, 135, 136,  137,  167,  168,  192, 272,
                                       504, 680, 800, 840, 841, 1184, 1280, 1312, 4096, 4097};
    const unsigned count = sizeof(lengths) / sizeof(*lengths);
    unsigned choice = choose(choices, count + 4);

    return choice < count ? lengths[choice] : choose(choices, 256);
}

static const uint8_t *bytes_of(unsigned seed)
{
    static _Thread_local uint8_t bytes[MAX_LANES * MAX_LEN + SEEDS];
    static _Thread_local uint32_t last;

    for (size_t i = last ? sizeof(bytes) : 0; i < sizeof(bytes); i++) {
        last = last * 1664525 + 1013904223;
        bytes[i] = last >> 24;
    }
    return bytes + seed;
}

static const uint8_t *choose_bytes(struct choices *choices)
{
    return bytes_of(choose(choices, SEEDS));
}

static void leave(struct choices *choices, struct context *context)
{
    checked_release(atomic_exchange(&slots[choose(choices, SLOTS)], context));
}

static void hash_anything(struct choices *choices)
{
    enum shape shape = choose(choices, SHAPES);
    const uint8_t *in = choose_bytes(choices);
    size_t in_len = choose_length(choices);
    size_t out_len = choose_length(choices);

    checked_hash(shape, in, in_len, out_len, choose(choices, 4) == 1);
}

static void use_context(struct choices *choices)
{
    unsigned slot = choose(choices, SLOTS);
    struct context *context = atomic_exchange(&slots[slot], NULL);
    unsigned action = choose(choices, 12);
    size_t len = choose_length(choices);

    if (!context || action == 0) {
        checked_release(context);
        context = checked_create(choose(choices, SHAPES));
    }
    if (action <= 3) {
        checked_absorb(context, choose_bytes(choices), len);
    } else if (action <= 7) {
        checked_squeeze(context, len);
    } else if (action == 8) {
        // As Falcon reads.
        for (unsigned left = choose(choices, 128); left; left--) {
            checked_squeeze(context, 1 + len % 16);
        }
    } else if (action == 9) {
        checked_reset(context);
    } else {
        struct context *to = atomic_exchange(&slots[choose(choices, SLOTS)], NULL);

        leave(choices, checked_clone(to, context));
    }
    checked_release(atomic_exchange(&slots[slot], context));
}

struct operation {
    struct choices *choices;
    bool four_lanes;
    bool through_contexts;
    // The calls until the next slip; and whether one has ended the operation.
    unsigned until_slip;
    bool abandoned;
};

struct call {
    enum shape shape;
    uint8_t *in;
    size_t in_len;
    size_t out_len;
};

static void make_call(struct operation *op, const struct call *call, bool leave_context)
{
    if (!op->through_contexts && !leave_context) {
        checked_hash(call->shape, call->in, call->in_len, call->out_len, false);
        return;
    }
    struct context *context = checked_create(call->shape);

    checked_absorb(context, call->in, call->in_len);
    checked_squeeze(context, call->out_len);
    if (leave_context) {
        leave(op->choices, context);
    } else {
        checked_release(context);
    }
}

static void slip(struct operation *op, struct call call)
{
    struct choices *choices = op->choices;
    enum { SKIP, TWICE, FLIP, LENGTH, FUNCTION, IN_PLACE, LEAVE, HASH, CONTEXT, ABANDON, SLIPS };
    unsigned kind = choose(choices, SLIPS);

    if (kind == FLIP) {
        call.in[choose(choices, lanes_of(call.shape) * call.in_len)] ^= 1;
    } else if (kind == LENGTH) {
        call.out_len = choose_length(choices);
    } else if (kind == FUNCTION) {
        call.shape = call.shape == SHAKE128 ? SHAKE256 : SHAKE128;
    } else if (kind == TWICE) {
        make_call(op, &call, false);
    } else if (kind == HASH) {
        hash_anything(choices);
    } else if (kind == CONTEXT) {
        use_context(choices);
    }
    op->abandoned = kind == ABANDON;
    if (kind == IN_PLACE) {
        checked_hash(call.shape, call.in, call.in_len, call.out_len, true);
    } else if (kind != SKIP) {
        make_call(op, &call, kind == LEAVE);
    }
}

// Hashes of one seed, each with two bytes at `at` that count as the digits of a number. The low
// digit is below `base`, and comes first unless `transposed`.
struct series {
    enum shape shape;
    const uint8_t *seed;
    size_t in_len;
    size_t out_len;
    unsigned count;
    size_t at;
    unsigned base;
    bool transposed;
};

static void play_series(struct operation *op, const struct series *series)
{
    for (unsigned done = 0; done < series->count && !op->abandoned;) {
        bool four = op->four_lanes && series->count - done >= MAX_LANES;
        // A last byte may spill into the next lane, before that is written.
        uint8_t in[MAX_LANES * MAX_SEEDED + 1];
        struct call call = {series->shape + (four ? SHAKE128_X4 - SHAKE128 : 0), in, series->in_len,
                            series->out_len};

        for (size_t lane = 0; lane < lanes_of(call.shape); lane++, done++) {
            uint8_t *message = memcpy(in + lane * call.in_len, series->seed, call.in_len);

            message[series->at + series->transposed] = done % series->base;
            message[series->at + !series->transposed] = done / series->base;
        }
        if (op->until_slip--) {
            make_call(op, &call, false);
        } else {
            slip(op, call);
            op->until_slip = choose(op->choices, 32);
        }
    }
}

static void play_kem(struct operation *op)
{
    const uint8_t *key = choose_bytes(op->choices);
    const uint8_t *noise = choose_bytes(op->choices);
    unsigned rank = 2 + choose(op->choices, 3);
    bool encrypts = choose(op->choices, 2);
    const uint8_t *rho = key + (size_t)384 * rank;

    if (encrypts && choose(op->choices, 2)) {
        checked_hash(SHA3_256, key, rho + 32 - key, 0, false);
    }
    checked_hash(SHA3_512, noise, encrypts ? 64 : 33, 0, false);
    play_series(op, &(struct series){SHAKE128, rho, 34, 504, rank * rank, 32, rank, encrypts});
    play_series(op, &(struct series){SHAKE256, noise, 33, rank == 2 && !encrypts ? 192 : 128,
                                     2 * rank + encrypts, 32, 256, false});
}

static void play_dsa(struct operation *op)
{
    static const unsigned sizes[][2] = {{4, 4}, {6, 5}, {8, 7}};
    enum { KEYGEN, SIGN, VERIFY, KINDS } kind = choose(op->choices, KINDS);
    const unsigned *size = sizes[choose(op->choices, 3)];
    const uint8_t *key = choose_bytes(op->choices);
    const uint8_t *secret = choose_bytes(op->choices);
    const size_t first_len[KINDS] = {34, 128, 32 + (size_t)320 * size[0]};

    checked_hash(SHAKE256, key, first_len[kind], kind == KEYGEN ? 128 : 64, false);
    play_series(op,
                &(struct series){SHAKE128, key, 34, 840, size[0] * size[1], 32, size[1], false});
    if (kind == KEYGEN) {
        play_series(op, &(struct series){SHAKE256, secret, 66, size[0] == 6 ? 272 : 136,
                                         size[0] + size[1], 64, 256, false});
    } else if (kind == SIGN) {
        play_series(op, &(struct series){SHAKE256, secret, 66, 680, 2 * size[1], 64, 256, false});
    }
}

static void play_frodo(struct operation *op)
{
    static const size_t rows[] = {640, 976, 1344};
    const uint8_t *seed = choose_bytes(op->choices);
    size_t out_len = 2 * rows[choose(op->choices, 3)];

    play_series(
        op, &(struct series){SHAKE128, seed, 18, out_len, choose(op->choices, 32), 0, 256, false});
}

void *sequence_play(void *argument)
{
    static void (*const families[])(struct operation *) = {play_kem, play_kem, play_kem, play_dsa,
                                                           play_frodo};
    const unsigned family_count = sizeof(families) / sizeof(*families);
    struct choices *choices = argument;

    while (choices->left) {
        unsigned kind = choose(choices, 32);

        if (kind < family_count) {
            unsigned style = choose(choices, 4);

            families[kind](
                &(struct operation){choices, style & 1, style & 2, choose(choices, 32), false});
        } else if (kind < 10) {
            hash_anything(choices);
        } else {
            use_context(choices);
        }
    }
    return NULL;
}

void sequence_release_contexts(void)
{
    for (size_t i = 0; i < SLOTS; i++) {
        checked_release(atomic_exchange(&slots[i], NULL));
    }
}
