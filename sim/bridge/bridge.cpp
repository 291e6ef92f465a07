// SPDX-License-Identifier: MIT
// bridge.h: decides how far the fabric may run, and when the CPUs see what it did.
#include "bridge.h"

#include <algorithm>

#include "fabric.h"
#include "time_model.h"

struct vboard_model {
  public:
    explicit vboard_model(const vboard_host &host)
        : host_(host), clock_(host.fabric_hz), fabric_(host, clock_)
    {
    }

    int64_t access(int64_t now, vboard_access &access)
    {
        const uint64_t arrival = clock_.first_edge_from(now + arrival_ns());

        while (fabric_.next_edge() < arrival) {
            if (fabric_.is_idle()) {
                fabric_.skip_to(arrival);
            } else {
                step_under_stalled_cpu();
            }
        }

        const uint64_t give_up = fabric_.next_edge() + longest_access_cycles;
        fabric_.start_access(access);
        while (fabric_.is_accessing()) {
            if (fabric_.next_edge() == give_up) {
                host_.fail(host_.context, "the RTL does not answer a register access");
            }
            step_under_stalled_cpu();
        }
        return std::max(now + access_ns(), time_of_last_edge());
    }

    int64_t advance(int64_t now, int64_t asleep_until)
    {
        uint64_t horizon = clock_.first_edge_from(asleep_until + arrival_ns());

        for (;;) {
            if (fabric_.interrupt() != interrupt_) {
                if (time_of_last_edge() > now) {
                    return time_of_last_edge();
                }
                publish_interrupt();
                asleep_until = now;
                horizon = clock_.first_edge_from(now + arrival_ns());
            }
            if (fabric_.is_idle()) {
                return VBOARD_NEVER;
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

    vboard_counters counters() const
    {
        return {fabric_.permutations(), interrupts_, fabric_.cycles()};
    }

    void finish() { fabric_.finish_trace(); }

  private:
    static constexpr uint64_t longest_access_cycles = 1'000'000;

    int64_t arrival_ns() const { return vboard::register_arrival_ns * host_.latency_factor; }
    int64_t access_ns() const { return vboard::register_access_ns * host_.latency_factor; }
    int64_t time_of_last_edge() const { return clock_.time_of(fabric_.next_edge() - 1); }
    int64_t time_of_next_edge() const { return clock_.time_of(fabric_.next_edge()); }

    // The CPU cannot look until its access ends, so nothing needs to be held back.
    void step_under_stalled_cpu()
    {
        publish_interrupt();
        if (fabric_.has_write_due()) {
            fabric_.land_write();
        }
        fabric_.step();
    }

    void publish_interrupt()
    {
        if (fabric_.interrupt() != interrupt_) {
            interrupt_ = fabric_.interrupt();
            interrupts_ += interrupt_ ? 1 : 0;
            host_.set_interrupt(host_.context, interrupt_);
        }
    }

    vboard_host host_;
    vboard::FabricClock clock_;
    vboard::Fabric fabric_;
    bool interrupt_ = false;
    uint64_t interrupts_ = 0;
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
    [](const vboard_model *model) { return model->counters(); },
};
