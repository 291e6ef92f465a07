// SPDX-License-Identifier: MIT
// Which faults the guest has asked for, and when each is due.
#pragma once

#include <array>
#include <cstdint>

#include "../guest/link_registers.h"

namespace vboard {

class Faults {
  public:
    // The fault lets `after` chances pass, and takes the next `times`.
    void arm(link_fault fault, uint32_t after, uint32_t times) { armed_[fault] = {after, times}; }
    void disarm_all() { armed_ = {}; }

    // Gives the fault a chance.
    bool strikes(link_fault fault)
    {
        Trigger &trigger = armed_[fault];

        if (trigger.times == 0) {
            return false;
        }
        if (trigger.after != 0) {
            trigger.after--;
            return false;
        }
        trigger.times -= trigger.times == LINK_FOR_GOOD ? 0 : 1;
        struck_++;
        return true;
    }

    uint64_t struck() const { return struck_; }

  private:
    struct Trigger {
        uint32_t after;
        uint32_t times;
    };

    std::array<Trigger, LINK_FAULT_KINDS> armed_{};
    uint64_t struck_ = 0;
};

} // namespace vboard
