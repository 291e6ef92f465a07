// SPDX-License-Identifier: MIT
// bridge.h: decides how far the fabric may run, and when the CPUs see what it did.
#include "bridge.h"

#include <algorithm>

#include "fabric.h"
#include "faults.h"
#include "interrupt_line.h"
#include "time_model.h"

struct vboard_model {
  public:
    explicit vboard_model(const vboard_host &host)
        : host_(host), clock_(host.fabric_hz), fabric_(host, clock_, faults_), line_(host, faults_)
    {
    }

    int64_t access(int64_t now, vboard_access &access)
    {
        if (clock_is_off_) {
            host_.fail(host_.context, "a register was accessed while the fabric's clock was off");
        }
        catch_up(now + arrival_ns());
        if (!access.is_write) {
            line_.before_register_read();
        }

        const uint64_t give_up = fabric_.next_edge() + longest_access_cycles;
        fabric_.start_access(access);
        while (fabric_.is_accessing()) {
            if (fabric_.next_edge() == give_up) {
                host_.fail(host_.context, "the RTL does not answer a register access");
            }
            step_under_stalled_cpu();
        }
        if (!access.is_write && misreads(access.offset)) {
            access.data ^= access.offset == opcodes_offset ? permute_bit : wrong_bits;
        }
        return std::max(now + access_ns(), time_of_last_edge());
    }

    int64_t advance(int64_t now, int64_t asleep_until)
    {
        uint64_t horizon = clock_.first_edge_from(asleep_until + arrival_ns());

        for (;;) {
            if (fabric_.interrupt() != line_.rtl_level()) {
                if (time_of_last_edge() > now) {
                    return time_of_last_edge();
                }
                line_.follow(fabric_.interrupt());
                asleep_until = now;
                horizon = clock_.first_edge_from(now + arrival_ns());
            }
            if (fabric_.is_idle()) {
                return VBOARD_NEVER;
            }
            if (fabric_.waits_out_a_stall()) {
                if (fabric_.stall_end() == vboard::Fabric::never) {
                    return VBOARD_NEVER;
                }
                if (clock_.time_of(fabric_.stall_end()) > now) {
                    return clock_.time_of(fabric_.stall_end());
                }
                fabric_.skip_to(fabric_.stall_end());
            }
            if (fabric_.next_edge() >= horizon) {
                return time_of_next_edge();
            }
            if (fabric_.has_write_due()) {
                if (time_of_next_edge() > asleep_until) {
                    return time_of_next_edge();
                }
                fabric_.land_write();
            }
            fabric_.step();
        }
    }

    void inject(int64_t now, uint32_t fault, uint32_t after, uint32_t amount)
    {
        catch_up(now);
        switch (fault) {
        case LINK_FAULT_CLEAR:
            faults_.disarm_all();
            fabric_.end_stall();
            clock_is_off_ = false;
            break;
        case LINK_FAULT_STALL:
            faults_.arm(LINK_FAULT_STALL, after, 1);
            fabric_.set_stall_length(amount == LINK_FOR_GOOD
                                         ? vboard::Fabric::never
                                         : clock_.first_edge_from(int64_t{amount} * 1000));
            break;
        case LINK_FAULT_RESET:
            fabric_.reset();
            break;
        case LINK_FAULT_CLOCK_OFF:
            clock_is_off_ = true;
            break;
        default:
            if (fault >= LINK_FAULT_KINDS) {
                host_.fail(host_.context, "the board asked for an unknown fault");
            }
            faults_.arm(static_cast<link_fault>(fault), after, amount);
        }
    }

    vboard_counters counters() const
    {
        return {fabric_.permutations(), line_.rising_edges(), fabric_.cycles(),
                faults_.struck(),       fabric_.pq_jobs(),    fabric_.pq_busy_cycles()};
    }

    void finish() { fabric_.finish_trace(); }

  private:
    static constexpr uint64_t longest_access_cycles = 1'000'000;
    static constexpr uint32_t identity_offset = 0;
    static constexpr uint32_t version_offset = 4;
    // Turns major version 1 into 2.
    static constexpr uint32_t opcodes_offset = 12;
    static constexpr uint32_t permute_bit = 4;
    static constexpr uint32_t wrong_bits = 0x30000;

    int64_t arrival_ns() const { return vboard::register_arrival_ns * host_.latency_factor; }
    int64_t access_ns() const { return vboard::register_access_ns * host_.latency_factor; }
    int64_t time_of_last_edge() const { return clock_.time_of(fabric_.next_edge() - 1); }
    int64_t time_of_next_edge() const { return clock_.time_of(fabric_.next_edge()); }

    // The CPU cannot look until its access ends, so nothing needs to be held back.
    void step_under_stalled_cpu()
    {
        line_.follow(fabric_.interrupt());
        if (fabric_.has_write_due()) {
            fabric_.land_write();
        }
        fabric_.step();
    }

    void catch_up(int64_t time)
    {
        const uint64_t edge = clock_.first_edge_from(time);

        while (fabric_.next_edge() < edge) {
            if (fabric_.is_idle()) {
                fabric_.skip_to(edge);
            } else if (fabric_.waits_out_a_stall()) {
                fabric_.skip_to(std::min(edge, fabric_.stall_end()));
            } else {
                step_under_stalled_cpu();
            }
        }
    }

    bool misreads(uint32_t offset)
    {
        return (offset == identity_offset && faults_.strikes(LINK_FAULT_WRONG_IDENTITY)) ||
               ((offset == version_offset || offset == opcodes_offset) &&
                faults_.strikes(LINK_FAULT_WRONG_VERSION));
    }

    vboard_host host_;
    vboard::FabricClock clock_;
    vboard::Faults faults_;
    vboard::Fabric fabric_;
    vboard::InterruptLine line_;
    bool clock_is_off_ = false;
};

extern "C" [[gnu::visibility("default")]] constexpr struct vboard_bridge vboard_bridge = {
    [](const vboard_host *host) { return new vboard_model(*host); },
    [](vboard_model *model) { model->finish(); },
    [](vboard_model *model, int64_t now, vboard_access *access) {
        return model->access(now, *access);
    },
    [](vboard_model *model, int64_t now, int64_t asleep_until) {
        return model->advance(now, asleep_until);
    },
    [](vboard_model *model, int64_t now, uint32_t fault, uint32_t after, uint32_t amount) {
        model->inject(now, fault, after, amount);
    },
    [](const vboard_model *model) { return model->counters(); },
};
