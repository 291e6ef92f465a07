// SPDX-License-Identifier: MIT
// The Verilated RTL with its pins wired up. It counts clock edges, and knows nothing of the CPUs.
#pragma once

#include <cstdint>

#include "Vvboard_top.h"
#include "bridge.h"
#include "memory_port.h"
#include "time_model.h"
#include "verilated.h"
#if VM_TRACE
#include "verilated_fst_c.h"
#endif

namespace vboard {

class Fabric {
  public:
    Fabric(const vboard_host &host, FabricClock clock);

    // Simulates next_edge().
    void step();
    uint64_t next_edge() const { return edge_; }

    bool is_idle() const { return rtl_.idle_o != 0 && access_ == nullptr && memory_.is_idle(); }
    // Lets time pass without a clock. Only while idle.
    void skip_to(uint64_t edge) { edge_ = edge; }

    bool interrupt() const { return rtl_.irq_o != 0; }

    // The owner lands each write before it steps over the edge at which it is due.
    bool has_write_due() const { return memory_.has_write_due(edge_); }
    void land_write() { memory_.land_write(); }

    void start_access(vboard_access &access);
    bool is_accessing() const { return access_ != nullptr; }

    uint64_t permutations() const { return permutations_; }
    uint64_t cycles() const { return cycles_; }

    void finish_trace();

  private:
    struct LiteHandshakes {
        bool write_address;
        bool write_data;
        bool read_address;
    };

    void drive_memory_port();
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
    vboard_access *access_ = nullptr;
    bool read_address_waits_ = false;
    bool write_address_waits_ = false;
    bool write_data_waits_ = false;
    uint64_t edge_ = 1;
    uint64_t cycles_ = 0;
    uint64_t permutations_ = 0;
};

} // namespace vboard
