// SPDX-License-Identifier: MIT
// Predicts ML-DSA. In FIPS 204's names, each operation expands a k by l matrix, SHAKE128(rho || two
// indices), and hashes the rest with SHAKE256:
//
//   key generation   the seed; the matrix; k + l secret vectors, of rho' || nonce; the public key
//   signing          mu; rho''; the matrix; then, for each attempt, l masks, of rho'' || nonce
//   verification     the public key; mu; the challenge; the matrix
#include <limits.h>
#include <string.h>

#include "forecast.h"
#include "predictors.h"

#define RHO 32
#define ENTRY_IN (RHO + 2)
#define ENTRY_OUT 840
#define SECRET_SEED 64
#define SECRET_IN (SECRET_SEED + 2)
#define BLOCK 136
// Two blocks. Two parameter sets ask for only one at first, but need the second about half the
// time.
#define VECTOR_OUT 272
#define MASK_OUT 680
#define KEY_SEED_IN 34
#define KEY_SEED_OUT 128
#define MASK_SEED_IN 128
#define HASH_OUT 64
#define KEY_BYTES_PER_ROW 320
// The first trip makes only this many entries. While the CPU samples them, the next window is made.
#define FIRST_ENTRIES 4

struct size {
    unsigned k;
    unsigned l;
};

#define SIZES 3
#define LARGEST (SIZES - 1)

static const struct size sizes[SIZES] = {{4, 4}, {6, 5}, {8, 7}};

enum stage {
    BETWEEN,
    BEFORE_MATRIX,
    MATRIX,
    VECTORS,
    MASKS,
};

struct operation {
    enum stage stage;
    // An index into `sizes`: a guess, from the last operation, until the matrix has been seen.
    unsigned size;
    unsigned entries_guessed;
    // Whether hashes have come four at a time. Such code does its secret hashes in another order,
    // so they are not guessed.
    bool four_lanes;
    unsigned entries_asked;
    // How many of the secret hashes that were last guessed have yet to be asked for.
    unsigned secrets_left;
};

static _Thread_local struct operation current = {.size = 1};

static unsigned entries_left(const struct operation *op)
{
    unsigned entries = sizes[op->size].k * sizes[op->size].l;

    return entries > op->entries_guessed ? entries - op->entries_guessed : 0;
}

static void guess_entries(struct operation *op, struct window *window, const uint8_t *rho,
                          unsigned count)
{
    uint8_t *in = window_guess(window, SHA3PL_SHAKE128, ENTRY_IN, ENTRY_OUT, count);
    unsigned l = sizes[op->size].l;

    for (; count; count--, in += ENTRY_IN, op->entries_guessed++) {
        memcpy(in, rho, RHO);
        in[RHO] = op->entries_guessed % l;
        in[RHO + 1] = op->entries_guessed / l;
    }
}

// Keeps the accelerator one window ahead of the sampling.
static void submit_entries(struct operation *op, const uint8_t *rho)
{
    struct window *window = entries_left(op) ? sha3pl_forecast_next() : NULL;

    if (window) {
        guess_entries(op, window, rho, window_room(window, ENTRY_OUT, entries_left(op)));
        sha3pl_forecast_submit();
    }
}

static void enter(struct operation *op, enum stage stage)
{
    if (op->stage != BETWEEN) {
        sha3pl_forecast_discard();
    }
    *op = (struct operation){.stage = stage, .size = op->size};
}

// A public key starts with rho, so the accelerator makes the matrix while the message is hashed.
static void on_public_key(struct operation *op, const uint8_t *key, unsigned size)
{
    bool ends_keygen = op->stage == VECTORS;

    enter(op, ends_keygen ? BETWEEN : BEFORE_MATRIX);
    op->size = size;
    if (!ends_keygen) {
        sha3pl_forecast_discard();
        submit_entries(op, key);
    }
}

// Starts guessing from this entry on. It is either the first, or one that the guesses missed, which
// means that the matrix is of a larger parameter set than the last one was.
static void restart_matrix(struct operation *op, const struct sha3pl_request *request)
{
    bool missed = op->entries_guessed;
    struct window *window = !missed || op->size != LARGEST ? sha3pl_forecast_begin() : NULL;

    if (!window) {
        sha3pl_forecast_discard();
        op->entries_guessed = UINT_MAX;
        sha3pl_dispatch_requests(request, 1);
        return;
    }
    op->size += missed;
    op->entries_guessed = op->entries_asked + 1;
    guess_entries(op, window, request->in, FIRST_ENTRIES - 1);
    sha3pl_forecast_run(request, 1);
}

static void answer_entry(struct operation *op, const struct sha3pl_request *request)
{
    // The request's output may overwrite its input.
    uint8_t rho[RHO];

    memcpy(rho, request->in, RHO);
    if (!op->entries_guessed || !sha3pl_forecast_take(request, 1)) {
        restart_matrix(op, request);
    }
    op->entries_asked++;
    submit_entries(op, rho);
}

// Secret work is guessed only after a whole matrix, which makes the size, and so the count,
// certain.
static void end_matrix(struct operation *op, enum stage next)
{
    unsigned size = 0;

    while (size < SIZES && op->entries_asked != sizes[size].k * sizes[size].l) {
        size++;
    }
    enter(op, size < SIZES && !op->four_lanes ? next : BETWEEN);
    op->size = size < SIZES ? size : op->size;
}

// Secret hashes come `count` in a row, with one seed and consecutive nonces. So when the first is
// asked for, the others are guessed.
static bool on_secret(struct operation *op, const struct sha3pl_request *request, unsigned count)
{
    if (op->secrets_left) {
        op->secrets_left--;
        sha3pl_forecast_answer(request, 1);
        return true;
    }
    struct window *window = sha3pl_forecast_begin();
    const uint8_t *seed = request->in;
    unsigned nonce = seed[SECRET_SEED] | seed[SECRET_SEED + 1] << 8;

    if (!window) {
        return false;
    }
    uint8_t *in = window_guess(window, SHA3PL_SHAKE256, SECRET_IN, request->out_len, count - 1);

    for (; op->secrets_left < count - 1; op->secrets_left++, in += SECRET_IN) {
        memcpy(in, seed, SECRET_SEED);
        // Hides the nonce from the compiler, which would otherwise use it as the loop's counter,
        // and so branch on an input.
        __asm__("" : "+r"(nonce));
        in[SECRET_SEED] = ++nonce;
        in[SECRET_SEED + 1] = nonce >> 8;
    }
    sha3pl_forecast_run(request, 1);
    return true;
}

static bool on_shake256(struct operation *op, const struct sha3pl_request *request)
{
    size_t in_len = request->in_len;
    size_t out_len = request->out_len;

    if (in_len == SECRET_IN && (out_len == VECTOR_OUT || out_len == MASK_OUT)) {
        enum stage stage = out_len == MASK_OUT ? MASKS : VECTORS;

        if (op->stage == MATRIX) {
            end_matrix(op, stage);
        }
        const struct size *size = &sizes[op->size];

        return op->stage == stage && on_secret(op, request, size->l + (stage == VECTORS) * size->k);
    }
    // A hash as long as that of rho'' starts a signature, unless a verification is under way: there
    // it is mu, whose length depends on the message.
    bool verifying = op->stage == BEFORE_MATRIX && op->entries_guessed;

    if ((in_len == KEY_SEED_IN && out_len == KEY_SEED_OUT) ||
        (in_len == MASK_SEED_IN && out_len == HASH_OUT && !verifying)) {
        enter(op, BEFORE_MATRIX);
        return false;
    }
    for (unsigned size = 0; out_len == HASH_OUT && size < SIZES; size++) {
        if (in_len == RHO + (size_t)sizes[size].k * KEY_BYTES_PER_ROW) {
            on_public_key(op, request->in, size);
        }
    }
    return false;
}

bool sha3pl_predict_dsa(const struct sha3pl_request *requests, size_t count)
{
    struct operation *op = &current;

    if (requests->function == SHA3PL_SHAKE128 && requests->in_len == ENTRY_IN &&
        requests->out_len == ENTRY_OUT && (op->stage == BEFORE_MATRIX || op->stage == MATRIX)) {
        op->stage = MATRIX;
        op->four_lanes |= count > 1;
        for (size_t i = 0; i < count; i++) {
            answer_entry(op, &requests[i]);
        }
        return true;
    }
    if (requests->function == SHA3PL_SHAKE256 && count == 1 && on_shake256(op, requests)) {
        return true;
    }
    // Any other request ends a matrix, and discards the secret guesses that are still unused.
    if (op->stage == MATRIX) {
        end_matrix(op, BETWEEN);
    } else if (op->secrets_left) {
        enter(op, BETWEEN);
    }
    return false;
}

size_t sha3pl_predict_dsa_length(const struct sha3pl_request *request)
{
    bool is_vector = request->function == SHA3PL_SHAKE256 && request->in_len == SECRET_IN &&
                     request->out_len == BLOCK;

    return is_vector && (current.stage == MATRIX || current.stage == VECTORS) ? VECTOR_OUT
                                                                              : request->out_len;
}
