// SPDX-License-Identifier: MIT
// Predicts FrodoKEM's matrix: n rows of 2n bytes, each SHAKE128(row || seed), asked for in order.
// Its secrets go through SHAKE128 too, but never with an input of this length.
#include <string.h>

#include "forecast.h"
#include "predictors.h"

#define SEED 16
#define ROW_IN (2 + SEED)

struct matrix {
    // 0 between matrices.
    unsigned rows;
    unsigned asked;
    unsigned guessed;
};

static _Thread_local struct matrix current;

static unsigned rows_of(const struct sha3pl_request *request)
{
    size_t rows = request->out_len / 2;
    bool is_row = request->function == SHA3PL_SHAKE128 && request->in_len == ROW_IN &&
                  request->out_len % 2 == 0 && (rows == 640 || rows == 976 || rows == 1344);

    return is_row ? rows : 0;
}

// Keeps the accelerator one window ahead of the multiplication.
static void submit_rows(struct matrix *matrix, const uint8_t *seed)
{
    struct window *window = matrix->guessed < matrix->rows ? sha3pl_forecast_next() : NULL;
    size_t row_out = 2 * (size_t)matrix->rows;

    if (!window) {
        return;
    }
    unsigned count = window_room(window, row_out, matrix->rows - matrix->guessed);
    uint8_t *in = window_guess(window, SHA3PL_SHAKE128, ROW_IN, row_out, count);

    for (; count; count--, in += ROW_IN) {
        in[0] = matrix->guessed;
        in[1] = matrix->guessed++ >> 8;
        memcpy(in + 2, seed, SEED);
    }
    sha3pl_forecast_submit();
}

bool sha3pl_predict_frodo(const struct sha3pl_request *requests, size_t count)
{
    struct matrix *matrix = &current;
    unsigned rows = rows_of(requests);

    if (matrix->rows && matrix->rows != rows) {
        sha3pl_forecast_discard();
        matrix->rows = 0;
    }
    if (!rows) {
        return false;
    }
    // The outputs may overwrite the inputs.
    uint8_t seed[SEED];

    memcpy(seed, (const uint8_t *)requests->in + 2, SEED);
    if (!matrix->rows) {
        *matrix = (struct matrix){.rows = rows, .guessed = count};
        sha3pl_forecast_discard();
        sha3pl_forecast_compute(requests, count);
    } else if (!sha3pl_forecast_answer(requests, count)) {
        matrix->guessed = rows;
    }
    submit_rows(matrix, seed);
    matrix->asked += count;
    if (matrix->asked >= rows) {
        sha3pl_forecast_discard();
        matrix->rows = 0;
    }
    return true;
}
