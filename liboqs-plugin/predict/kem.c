// SPDX-License-Identifier: MIT
// Predicts ML-KEM and Kyber. In FIPS 203's names, an operation of rank k does these hashes in
// order:
//
//   H(public key), when encapsulating; G; k * k matrix entries, SHAKE128(rho || two indices);
//   2k noise vectors, or 2k + 1 when encrypting, SHAKE256(secret seed || nonce); perhaps H again.
//
// Each batch is needed as soon as its input is known, so nothing here is submitted ahead.
#include <string.h>

#include "forecast.h"
#include "predictors.h"

#define SEED 32
#define MIN_RANK 2
#define MAX_RANK 4
#define KEY_BYTES_PER_RANK 384
#define ENTRY_IN (SEED + 2)
// Three blocks. Under 1% of entries need more, and each of those costs a trip of its own.
#define ENTRY_OUT 504
#define NOISE_IN (SEED + 1)
#define NOISE_OUT 128
#define WIDE_NOISE_OUT 192
// The nonce that liboqs gives to the fourth of four side-by-side hashes, when it needs only three.
#define SPARE_NONCE 0xff

enum stage {
    BETWEEN,
    // The matrix has been guessed from a public key.
    KEY_HASHED,
    MATRIX,
    NOISE,
};

struct operation {
    enum stage stage;
    bool keygen;
    // Whether hashes have come four at a time, which tells ML-KEM from Kyber.
    bool four_lanes;
    // The rank of the matrix that has been guessed; 0 if none has.
    unsigned guessed_rank;
    size_t entries_asked;
    // The last operation's rank is the best guess, as most programs keep to one parameter set.
    unsigned last_rank;
};

static _Thread_local struct operation current = {.last_rank = 3};

// Guesses the entries from `first` on. The matrix and its transpose have the same entries, in
// another order, so the wrong choice of the two costs only a search.
static void guess_matrix(struct operation *op, struct window *window, const uint8_t *rho,
                         unsigned rank, bool transposed, unsigned first)
{
    uint8_t *in = window_guess(window, SHA3PL_SHAKE128, ENTRY_IN, ENTRY_OUT, rank * rank - first);

    for (unsigned entry = first; entry < rank * rank; entry++, in += ENTRY_IN) {
        memcpy(in, rho, SEED);
        in[SEED + transposed] = entry % rank;
        in[SEED + !transposed] = entry / rank;
    }
    op->guessed_rank = rank;
}

static void end_operation(struct operation *op)
{
    if (op->stage != BETWEEN) {
        sha3pl_forecast_discard();
        op->guessed_rank = 0;
        op->stage = BETWEEN;
    }
}

// A public key ends with rho, the matrix's seed. So the trip that hashes the key makes the matrix
// too.
static bool on_h(struct operation *op, const struct sha3pl_request *request)
{
    // No matrix follows two hashes of that length: the new key's, which ends key generation, and
    // Kyber's of its ciphertext.
    bool is_last_step = op->stage == NOISE && (op->keygen || !op->four_lanes);
    size_t rank = request->in_len / KEY_BYTES_PER_RANK;

    end_operation(op);
    if (is_last_step || request->in_len % KEY_BYTES_PER_RANK != SEED || rank < MIN_RANK ||
        rank > MAX_RANK) {
        return false;
    }
    struct window *window = sha3pl_forecast_begin();

    if (!window) {
        return false;
    }
    guess_matrix(op, window, (const uint8_t *)request->in + request->in_len - SEED, rank, true, 0);
    sha3pl_forecast_run(request, 1);
    op->stage = KEY_HASHED;
    return true;
}

// Each G discards the guesses of noise before it. If one survived and was used, the time saved
// would show that two ciphertexts hold the same message, and from that an attacker can work out the
// key.
static void on_g(struct operation *op, size_t in_len)
{
    bool keygen = in_len == SEED || in_len == SEED + 1;
    bool encrypts = in_len == (size_t)2 * SEED;

    if (op->stage != KEY_HASHED || !encrypts) {
        end_operation(op);
    }
    if (keygen || encrypts) {
        op->stage = MATRIX;
        op->keygen = keygen;
        op->four_lanes = false;
        op->entries_asked = 0;
    }
}

static void answer_entries(struct operation *op, const struct sha3pl_request *requests,
                           size_t count)
{
    size_t taken = op->guessed_rank ? sha3pl_forecast_take(requests, count) : 0;

    if (taken == count) {
        return;
    }
    struct window *window = op->guessed_rank < MAX_RANK ? sha3pl_forecast_begin() : NULL;

    if (!window) {
        sha3pl_dispatch_requests(requests + taken, count - taken);
        return;
    }
    // A miss after a guess means that the matrix is larger than the last one was.
    if (op->guessed_rank) {
        guess_matrix(op, window, requests[taken].in, MAX_RANK, !op->keygen, 0);
    } else {
        guess_matrix(op, window, requests->in, op->last_rank, !op->keygen, count);
    }
    sha3pl_forecast_run(requests + taken, count - taken);
}

// Guesses the noise for nonces `first` to `end` - 1. From `nonces` on, each becomes SPARE_NONCE.
static inline void guess_noise(struct window *window, const uint8_t *seed, unsigned first,
                               unsigned end, unsigned nonces, size_t out_len)
{
    uint8_t *in = window_guess(window, SHA3PL_SHAKE256, NOISE_IN, out_len, end - first);

    for (unsigned nonce = first; nonce < end; nonce++, in += NOISE_IN) {
        memcpy(in, seed, SEED);
        in[SEED] = nonce < nonces ? nonce : SPARE_NONCE;
    }
}

// The noise is secret, so it is guessed only when the whole matrix has been seen: that makes the
// rank, and so every nonce to come, certain.
static bool on_first_noise(struct operation *op, const struct sha3pl_request *requests,
                           size_t count)
{
    unsigned rank = MIN_RANK;

    while (rank <= MAX_RANK && op->entries_asked != (size_t)rank * rank) {
        rank++;
    }
    end_operation(op);
    op->stage = NOISE;
    struct window *window = rank <= MAX_RANK ? sha3pl_forecast_begin() : NULL;

    if (!window) {
        return false;
    }
    op->last_rank = rank;
    // At rank 3, liboqs asks for three vectors and a spare together. Key generation does so twice.
    unsigned spare = count == DISPATCH_MAX_MOVES && rank == 3;
    unsigned nonces = 2 * rank + !op->keygen;
    unsigned first = count - spare;
    unsigned end = nonces + (spare && op->keygen);
    // The vectors before `alike` are as long as those asked for. Only rank 2 has longer ones than
    // NOISE_OUT: all of them in key generation, and the first two when encrypting.
    unsigned alike = op->keygen || requests->out_len == NOISE_OUT ? end : rank;

    alike = alike > first ? alike : first;
    // The requests are added after the guesses, so those of their length go last, to share a job.
    guess_noise(window, requests->in, alike, end, nonces, NOISE_OUT);
    guess_noise(window, requests->in, first, alike, nonces, requests->out_len);
    sha3pl_forecast_run(requests, count);
    return true;
}

static bool on_noise(struct operation *op, const struct sha3pl_request *requests, size_t count)
{
    if (op->stage == MATRIX) {
        return on_first_noise(op, requests, count);
    }
    sha3pl_forecast_answer(requests, count);
    return true;
}

bool sha3pl_predict_kem(const struct sha3pl_request *requests, size_t count)
{
    struct operation *op = &current;
    size_t in_len = requests->in_len;
    size_t out_len = requests->out_len;

    if (requests->function == SHA3PL_SHA3_256) {
        return on_h(op, requests);
    }
    if (requests->function == SHA3PL_SHA3_512) {
        on_g(op, in_len);
        return false;
    }
    if (requests->function == SHA3PL_SHAKE128 && in_len == ENTRY_IN && op->stage == MATRIX) {
        // A longer request is for an entry that needed more blocks. It has been counted already.
        if (out_len != ENTRY_OUT) {
            return false;
        }
        op->entries_asked += count;
        op->four_lanes |= count > 1;
        answer_entries(op, requests, count);
        return true;
    }
    if (requests->function == SHA3PL_SHAKE256 && in_len == NOISE_IN && op->stage >= MATRIX &&
        (out_len == NOISE_OUT || out_len == WIDE_NOISE_OUT)) {
        return on_noise(op, requests, count);
    }
    end_operation(op);
    return false;
}
