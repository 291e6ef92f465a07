// SPDX-License-Identifier: MIT
// The wire from the RTL to the interrupt controller, which may lose or repeat an interrupt.
#pragma once

#include <cstdint>

#include "bridge.h"
#include "faults.h"

namespace vboard {

class InterruptLine {
  public:
    InterruptLine(const vboard_host &host, Faults &faults) : host_(host), faults_(faults) {}

    bool rtl_level() const { return level_; }
    uint64_t rising_edges() const { return rising_edges_; }

    void follow(bool level)
    {
        if (level == level_) {
            return;
        }
        level_ = level;
        if (level) {
            rising_edges_++;
            if (!faults_.strikes(LINK_FAULT_LOST_INTERRUPT)) {
                host_.set_interrupt(host_.context, true);
            }
        } else if (faults_.strikes(LINK_FAULT_REPEATED_INTERRUPT)) {
            lingers_ = true;
        } else {
            host_.set_interrupt(host_.context, false);
        }
    }

    // A repeated interrupt lasts until its handler has come to look.
    void before_register_read()
    {
        if (lingers_ && !level_) {
            host_.set_interrupt(host_.context, false);
        }
        lingers_ = false;
    }

  private:
    vboard_host host_;
    Faults &faults_;
    bool level_ = false;
    bool lingers_ = false;
    uint64_t rising_edges_ = 0;
};

} // namespace vboard
