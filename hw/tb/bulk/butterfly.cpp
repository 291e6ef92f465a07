// SPDX-License-Identifier: MIT
// Holds one lane's RTL to plain division: on every value that ML-KEM's modulus can give it, and on
// extreme and random values for larger moduli. Prints the number of cases, or the first wrong one.

#include <array>
#include <cstdint>
#include <iostream>
#include <random>

#include "Vsha3pl_pq_butterfly.h"

namespace {

constexpr uint64_t r = uint64_t{1} << 24;
constexpr uint64_t latency = 6;
constexpr uint64_t largest_field = 4095;

struct Operands {
    uint64_t a, x, y, x2, y2;
};

class Checker {
  public:
    // Checks the operands of `latency` calls ago, so a modulus ends with that many calls of zeros.
    bool feed(const Operands &operands)
    {
        lane_.a_i = operands.a;
        lane_.x_i = operands.x;
        lane_.y_i = operands.y;
        lane_.x2_i = operands.x2;
        lane_.y2_i = operands.y2;
        recent_[cases_++ % latency] = operands;
        tick();

        const auto [a, x, y, x2, y2] = recent_[cases_ % latency];
        const uint64_t sum = lane_.sum_o;
        const uint64_t difference = lane_.difference_o;
        const uint64_t product = ((x * y) + (x2 * y2)) % q_;
        // Multiplying back by R needs no inverse, so it shares nothing with the design.
        const bool right = sum < q_ && difference < q_ && (sum + q_ - a) * r % q_ == product &&
                           (a + q_ - difference) * r % q_ == product;
        if (!right) {
            std::cout << "q=" << q_ << " a=" << a << " x=" << x << " y=" << y << " x2=" << x2
                      << " y2=" << y2 << " gave " << sum << " and " << difference << '\n';
        }
        return right;
    }

    bool flush()
    {
        bool right = true;
        for (uint64_t n = 0; n < latency; n++) {
            right = right && feed({});
        }
        return right;
    }

    void set_modulus(uint64_t q)
    {
        uint64_t inverse = 1;
        while (inverse * q % r != 1) {
            inverse = inverse * (2 - (inverse * q)) % r;
        }
        q_ = q;
        lane_.modulus_i = q;
        lane_.inverse_i = inverse;
        lane_.enable_i = 1;
        lane_.clear_i = 1;
        tick();
        lane_.clear_i = 0;
    }

    [[nodiscard]] uint64_t cases() const { return cases_; }

  private:
    void tick()
    {
        lane_.clk_i = 0;
        lane_.eval();
        lane_.clk_i = 1;
        lane_.eval();
    }

    Vsha3pl_pq_butterfly lane_;
    std::array<Operands, latency> recent_{};
    uint64_t q_ = 1;
    uint64_t cases_ = 0;
};

// The reduction sees only the sum of the products, so every sum is every case. As the sum counts
// up, its residue passes through all q values for each value of a.
bool every_sum_and_addend(Checker &checker, uint64_t q)
{
    for (uint64_t t = 0; t <= 2 * largest_field * (q - 1); t++) {
        if (!checker.feed({t / q % q, t / 2048, 2048, t % 2048, 1})) {
            return false;
        }
    }
    return true;
}

bool extremes_and_random(Checker &checker, uint64_t q)
{
    std::mt19937_64 random(q);
    const auto below = [&](uint64_t limit) {
        const std::array<uint64_t, 4> choices{random() % 3, limit - 1 - (random() % 3),
                                              random() % limit, random() % limit};
        return choices[random() % choices.size()];
    };
    for (int n = 0; n < 500'000; n++) {
        const bool two_products = q <= largest_field;
        const uint64_t x = below(two_products ? largest_field + 1 : r);
        if (!checker.feed(
                {below(q), x, below(q), below(largest_field + 1), two_products ? below(q) : 0})) {
            return false;
        }
    }
    return true;
}

} // namespace

int main()
{
    Checker checker;
    // Those of ML-KEM, NewHope and ML-DSA, and the least and greatest that are 1 modulo 256.
    for (const uint64_t q : {3329, 12289, 8380417, 257, 16776961}) {
        checker.set_modulus(q);
        if ((q == 3329 && !every_sum_and_addend(checker, q)) || !extremes_and_random(checker, q) ||
            !checker.flush()) {
            return 1;
        }
    }
    std::cout << checker.cases() << '\n';
    return 0;
}
