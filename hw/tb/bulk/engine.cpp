// SPDX-License-Identifier: MIT
// Runs jobs on the engine's RTL, far faster than cocotb can. harness.py has the record formats.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <random>
#include <vector>

#include "Vengine_top.h"

namespace {

struct Request {
    uint32_t scheme, operation, in_len, out_len;
    // 0 gives whole words and never stalls. Any other seeds ragged words, gaps and stalls.
    uint32_t disorder;
};

struct Reply {
    uint32_t verdict, cycles, wipe_cycles, permutations;
    // A hash of the cycles in which a word or a permutation passed.
    uint32_t timing;
    uint32_t output_bytes;
};

constexpr uint32_t word_bytes = sizeof(Vengine_top::in_data_i);
constexpr uint32_t most_cycles = 1'000'000;

class Harness {
  public:
    explicit Harness(VerilatedContext &context) : top_(&context)
    {
        top_.start_i = top_.in_valid_i = top_.rst_ni = 0;
        context.assertOn(false); // until the random initial values have been reset
        tick();
        tick();
        context.assertOn(true);
        top_.rst_ni = 1;
        wait_for_wipe();
    }

    Reply run(const Request &request, const std::vector<uint8_t> &input,
              std::vector<uint8_t> &output)
    {
        std::mt19937 random(request.disorder);
        const auto now_and_then = [&] { return request.disorder != 0 && random() % 4 == 0; };
        Reply reply{};
        uint32_t sent = 0;
        bool input_open = true;

        start(request);
        for (; top_.verdict_valid_o == 0 && reply.cycles < most_cycles; reply.cycles++) {
            if (input_open && top_.in_valid_i == 0 && !now_and_then()) {
                sent += offer(input, sent, request.disorder != 0 ? random() : 0);
                input_open = top_.in_last_i == 0;
            }
            top_.out_ready_i = now_and_then() ? 0 : 1;
            // No output that is read here depends on an input in the same cycle.
            const bool takes = top_.in_valid_i != 0 && top_.in_ready_o != 0;
            const bool gives = top_.out_valid_o != 0 && top_.out_ready_i != 0;
            if (gives) {
                output.resize(output.size() + word_bytes);
                std::memcpy(&output[output.size() - word_bytes], &top_.out_data_o, word_bytes);
            }
            reply.permutations += top_.permutation_done_o;
            reply.timing = (reply.timing * 31) + (takes ? 1 : 0) + (gives ? 2 : 0) +
                           (4 * top_.permutation_done_o);
            tick();
            if (takes) {
                top_.in_valid_i = 0;
            }
        }
        // A verdict before the input's end is as wrong as none.
        const bool ended = top_.verdict_valid_o != 0 && !input_open && top_.in_valid_i == 0;
        reply.verdict = ended ? top_.verdict_o : UINT32_MAX;
        reply.wipe_cycles = wait_for_wipe();
        reply.output_bytes = output.size();
        return reply;
    }

  private:
    void tick()
    {
        top_.clk_i = 0;
        top_.eval();
        top_.clk_i = 1;
        top_.eval();
    }

    void start(const Request &request)
    {
        top_.scheme_i = request.scheme;
        top_.operation_i = request.operation;
        top_.out_len_i = request.out_len;
        tick();
        top_.start_i = 1;
        tick();
        top_.start_i = 0;
    }

    // Puts the next piece on the port, among bytes of noise, and returns its length.
    uint32_t offer(const std::vector<uint8_t> &input, uint32_t sent, uint32_t noise)
    {
        const uint32_t offset = noise % word_bytes;
        const uint32_t room = word_bytes - offset;
        const uint32_t count =
            std::min<uint32_t>(room - ((noise >> 8) % (room + 1)), input.size() - sent);
        std::array<uint8_t, word_bytes> word{};

        word.fill(noise >> 16);
        std::copy_n(input.begin() + sent, count, word.begin() + offset);
        std::memcpy(static_cast<void *>(&top_.in_data_i), word.data(), word_bytes);
        top_.in_offset_i = offset;
        top_.in_count_i = count;
        top_.in_last_i = sent + count == input.size() ? 1 : 0;
        top_.in_valid_i = 1;
        return count;
    }

    uint32_t wait_for_wipe()
    {
        uint32_t cycles = 0;
        do {
            tick();
        } while (++cycles < most_cycles && top_.idle_o == 0);
        return cycles;
    }

    Vengine_top top_;
};

} // namespace

int main(int argc, char **argv)
{
    VerilatedContext context;
    context.commandArgs(argc, argv);
    Harness harness(context);

    for (Request request{}; std::fread(&request, sizeof request, 1, stdin) == 1;) {
        std::vector<uint8_t> input(request.in_len);
        std::vector<uint8_t> output;
        if (std::fread(input.data(), 1, input.size(), stdin) != input.size()) {
            return 1;
        }
        const Reply reply = harness.run(request, input, output);
        if (std::fwrite(&reply, sizeof reply, 1, stdout) != 1 ||
            std::fwrite(output.data(), 1, output.size(), stdout) != output.size()) {
            return 1;
        }
    }
    return 0;
}
