// SPDX-License-Identifier: MIT
// Holds one lane of the rounder to FIPS 204's algorithms 35, 36 and 40, on every coefficient for
// each of ML-DSA's steps. Prints the number of cases, or the first wrong one.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>

#include "Vsha3pl_pq_decomposer.h"

namespace {

constexpr int64_t q = 8380417;
constexpr int64_t latency = 5;

struct Operands {
    int64_t x, y;
    bool hint;
};

// The standard's "mod plus or minus".
int64_t centred(int64_t value, int64_t modulus)
{
    const int64_t rest = value % modulus;
    return rest > modulus / 2 ? rest - modulus : rest;
}

bool is_right(const Vsha3pl_pq_decomposer &lane, const Operands &given)
{
    const int64_t step = lane.step_i;
    const int64_t steps = lane.steps_i;
    const int64_t bound = lane.bound_i;
    int64_t low = centred(given.x, step);
    int64_t high = (given.x - low) / step;
    if (high == steps) {
        high = 0;
        low--;
    }
    const int64_t r = low + centred(given.y, q);
    const int64_t move = r > 0 ? 1 : steps - 1;
    return lane.high_o == (given.hint ? (high + move) % steps : high) &&
           lane.field_o == ((bound - r) & 0xfffff) &&
           (lane.outside_o != 0) == (std::abs(r) > bound) &&
           (lane.at_edge_o != 0) == (r == -bound && high != 0);
}

// Mostly none, and otherwise one that brings r next to a bound, or any at all.
int64_t addend(int64_t x, int64_t step, std::mt19937 &random)
{
    const int64_t noise = static_cast<int64_t>(random());
    const int64_t edge = (noise & 4) != 0 ? step / 2 : -step / 2;
    switch (noise % 4) {
    case 0:
        return (edge - centred(x, step) + ((noise >> 3) % 3) - 1 + q) % q;
    case 1:
        return (noise >> 3) % q;
    default:
        return 0;
    }
}

} // namespace

int main(int argc, char **argv)
{
    VerilatedContext context;
    context.commandArgs(argc, argv);
    Vsha3pl_pq_decomposer lane(&context);
    std::mt19937 random(argc);
    int64_t cases = 0;

    for (const int64_t step : {int64_t{1} << 13, (q - 1) / 44, (q - 1) / 16}) {
        std::array<Operands, latency> recent{};
        lane.modulus_i = q;
        lane.step_i = step;
        lane.steps_i = step == 1 << 13 ? 1024 : (q - 1) / step;
        lane.reciprocal_i = INT32_MAX / step;
        lane.bound_i = step / 2;
        lane.enable_i = 1;
        lane.clear_i = 0;
        for (int64_t n = 0; n < q + latency - 1; n++) {
            const Operands given{n % q, addend(n % q, step, random), random() % 2 != 0};
            lane.y_i = recent[(n + latency - 1) % latency].y;
            lane.x_i = given.x;
            lane.hint_i = given.hint ? 1 : 0;
            recent[n % latency] = given;
            lane.clk_i = 0;
            lane.eval();
            lane.clk_i = 1;
            lane.eval();

            const Operands &oldest = recent[(n + 1) % latency];
            if (n >= latency - 1 && !is_right(lane, oldest)) {
                std::cout << "step=" << step << " x=" << oldest.x << " y=" << oldest.y << '\n';
                return 1;
            }
            cases += n >= latency - 1 ? 1 : 0;
        }
    }
    std::cout << cases << '\n';
    return 0;
}
