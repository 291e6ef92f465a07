// SPDX-License-Identifier: MIT
// What the buses cost in board time, and the fabric's clock.
#pragma once

#include <cstdint>
#include <numeric>

namespace vboard {

constexpr int64_t register_access_ns = 300;
// How much of an access passes before it reaches the RTL. This is also how far the model may run
// ahead of a busy CPU, so it is as long as leaves the RTL time to answer within the access.
constexpr int64_t register_arrival_ns = 250;
constexpr int64_t memory_latency_ns = 250;

// Edge 0 is at time 0.
class FabricClock {
  public:
    explicit FabricClock(uint64_t hz)
        : cycles_(hz / std::gcd(hz, ns_per_second)),
          nanoseconds_(ns_per_second / std::gcd(hz, ns_per_second))
    {
    }

    // Rounded up, so that nothing shows before it happens.
    int64_t time_of(uint64_t edge) const
    {
        return static_cast<int64_t>(((edge * nanoseconds_) + cycles_ - 1) / cycles_);
    }

    uint64_t first_edge_from(int64_t time) const
    {
        return ((static_cast<uint64_t>(time) * cycles_) + nanoseconds_ - 1) / nanoseconds_;
    }

  private:
    static constexpr uint64_t ns_per_second = 1'000'000'000;

    // The frequency as a fraction in lowest terms, which keeps the products above small.
    uint64_t cycles_;
    uint64_t nanoseconds_;
};

} // namespace vboard
