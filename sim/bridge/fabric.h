// SPDX-License-Identifier: MIT
// The Verilated RTL with its pins wired up. It counts clock edges, and knows nothing of the CPUs.
#pragma once

#include <cstdint>

#include "Vvboard_top.h"
#include "bridge.h"
#include "faults.h"
#include "memory_port.h"
#include "time_model.h"
#include "verilated.h"
#if VM_TRACE
#include "verilated_fst_c.h"
#endif

namespace vboard {

class Fabric {
  public:
    static constexpr uint64_t never = UINT64_MAX;

    Fabric(const vboard_host &host, FabricClock clock, Faults &faults);

    // Pulses the reset pin, and forgets the bursts in flight.
    void reset();

    // Simulates next_edge().
    void step();
    uint64_t next_edge() const { return edge_; }

    bool is_idle() const { return rtl_.idle_o != 0 && access_ == nullptr && memory_.is_idle(); }
    // Lets time pass without a clock. Only while idle, or waiting out a stall.
    void skip_to(uint64_t edge) { edge_ = edge; }

    // A stalled memory port takes requests, but gives no data and lands no write.
    void set_stall_length(uint64_t cycles) { stall_length_ = cycles; }
    void end_stall() { stall_end_ = 0; }
    uint64_t stall_end() const { return stall_end_; }
    bool waits_out_a_stall() const { return is_stalled() && edge_ > last_busy_ + settling_cycles; }

    bool interrupt() const { return rtl_.irq_o != 0; }

    // The owner lands each write before it steps over the edge at which it is due.
    bool has_write_due() const { return memory_.has_write_due(edge_) && !is_stalled(); }
    void land_write() { memory_.land_write(); }

    void start_access(vboard_access &access);
    bool is_accessing() const { return access_ != nullptr; }

    uint64_t permutations() const { return permutations_; }
    uint64_t cycles() const { return cycles_; }
    uint64_t pq_jobs() const { return pq_jobs_; }
    uint64_t pq_busy_cycles() const { return pq_busy_cycles_; }

    void finish_trace();

  private:
    struct LiteHandshakes {
        bool write_address;
        bool write_data;
        bool read_address;
    };

    // Without the bus, the RTL runs out of work in about this long. A wrong guess only delays it.
    static constexpr uint64_t settling_cycles = 256;

    bool is_stalled() const { return edge_ < stall_end_; }
    void count_beat();
    void drive_memory_port();
    void take_write_beat();
    void sample_memory_port();
    void check_held(bool &was_waiting, bool valid, bool ready, const char *reason) const;
    LiteHandshakes sample_register_port();
    void evaluate(bool clock);

    vboard_host host_;
    FabricClock clock_;
    VerilatedContext context_;
    Vvboard_top rtl_{&context_};
#if VM_TRACE
    VerilatedFstC trace_;
#endif
    MemoryPort memory_;
    Faults &faults_;
    uint64_t stall_length_ = 0;
    uint64_t stall_end_ = 0;
    uint64_t last_busy_ = 0;
    bool read_data_waits_ = false;
    vboard_access *access_ = nullptr;
    bool read_address_waits_ = false;
    bool write_address_waits_ = false;
    bool write_data_waits_ = false;
    uint64_t edge_ = 1;
    uint64_t cycles_ = 0;
    uint64_t permutations_ = 0;
    uint64_t pq_jobs_ = 0;
    uint64_t pq_busy_cycles_ = 0;
};

} // namespace vboard
