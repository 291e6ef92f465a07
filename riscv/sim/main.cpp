// SPDX-License-Identifier: MIT
// Runs sha3pl_soc until its firmware exits, and is the host that firmware/host.h speaks to.
//
//   soc +firmware=FILE [+stalls] <input
//
// It prints one line of JSON, which papers/system.py reads.

#include <cinttypes>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <random>
#include <string>

#include "Vsha3pl_soc.h"

namespace {

enum class Register : uint8_t { input, output, mark, exit, timer };

// Twice the longest that any firmware takes.
constexpr uint64_t most_cycles = 1'000'000'000;

class Host {
  public:
    // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat
    explicit Host(VerilatedContext &context)
        : soc_(&context), stalls_(*context.commandArgsPlusMatch("stalls") != '\0')
    {
        for (const uint8_t level : {1, 0, 0}) {
            soc_.rst_ni = level;
            tick();
        }
        soc_.rst_ni = 1;
    }

    bool run()
    {
        for (; !status_ && cycles_ < most_cycles; cycles_++) {
            soc_.timer_i = alarm_ != 0 && cycles_ >= alarm_ ? 1 : 0;
            soc_.stall_i = stalls_ && random_() % 3 == 0 ? 1 : 0;
            tick();
        }
        if (!status_) {
            return false;
        }
        std::printf(R"({"status": %u, "killed": %)" PRIu64 R"(, "marks": [%s], "output": "%s"})"
                    "\n",
                    *status_, killed_, marks_.c_str(), output_.c_str());
        return true;
    }

  private:
    void tick()
    {
        soc_.clk_i = 0;
        soc_.eval();
        bus_permutations_ += soc_.bus_permutation_o;
        coprocessor_permutations_ += soc_.coprocessor_permutation_o;
        killed_ += soc_.killed_o;
        const bool is_accessed = soc_.host_access_o != 0;
        const auto accessed = static_cast<Register>(soc_.host_address_o);
        const uint32_t value = soc_.host_wdata_o;

        soc_.clk_i = 1;
        soc_.eval();
        if (is_accessed) {
            access(accessed, value);
        }
    }

    void access(Register accessed, uint32_t value)
    {
        static constexpr const char *digits = "0123456789abcdef";

        switch (accessed) {
        case Register::input:
            soc_.host_rdata_i = std::getchar();
            break;
        case Register::output:
            output_ += {digits[(value >> 4) & 15], digits[value & 15]};
            break;
        case Register::mark:
            marks_ += (marks_.empty() ? "[" : ", [") + std::to_string(cycles_) + ", " +
                      std::to_string(bus_permutations_) + ", " +
                      std::to_string(coprocessor_permutations_) + "]";
            break;
        case Register::exit:
            status_ = value;
            break;
        case Register::timer:
            alarm_ = value != 0 ? cycles_ + value : 0;
            break;
        }
    }

    Vsha3pl_soc soc_;
    bool stalls_;
    std::minstd_rand random_;
    uint64_t cycles_ = 0, alarm_ = 0;
    uint64_t bus_permutations_ = 0, coprocessor_permutations_ = 0, killed_ = 0;
    std::optional<uint32_t> status_;
    std::string marks_, output_;
};

} // namespace

int main(int argc, char **argv)
{
    VerilatedContext context;
    context.commandArgs(argc, argv);
    if (Host(context).run()) {
        return 0;
    }
    (void)std::fputs("the firmware did not exit\n", stderr);
    return 1;
}
