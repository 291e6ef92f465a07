// SPDX-License-Identifier: MIT
// The processing system's memory port: an AXI4 slave with the time model's latencies, which also
// checks that the master obeys the protocol.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "bridge.h"

namespace vboard {

enum Response : uint8_t { Okay = 0, SlaveError = 2, DecodeError = 3 };

struct BurstRequest {
    uint64_t address;
    unsigned beats;
    unsigned beat_bytes;
    bool incrementing;
};

struct ReadBeat {
    const uint8_t *data;
    Response response;
    bool last;
};

// Each channel has a question, to ask before a clock edge, and an action for a handshake at it.
// Cycles are numbered by their edges.
class MemoryPort {
  public:
    static constexpr unsigned max_outstanding = 8;
    static constexpr unsigned page_bytes = 4096;

    struct Shape {
        unsigned beat_bytes;
        unsigned max_beats;
        uint64_t latency_cycles;
    };

    MemoryPort(const vboard_host &host, Shape shape) : host_(host), shape_(shape) {}

    bool is_idle() const
    {
        return reads_.started == reads_.ended && writes_.started == writes_.ended;
    }

    void abandon_bursts()
    {
        reads_.ended = reads_.started;
        writes_.ended = filled_ = landed_ = writes_.started;
    }

    bool can_start_read() const { return reads_.has_room(); }
    void start_read(uint64_t cycle, const BurstRequest &request);

    bool has_read_beat(uint64_t cycle) const
    {
        return reads_.started != reads_.ended && reads_[reads_.ended].due <= cycle;
    }
    ReadBeat read_beat() const;
    void take_read_beat();

    bool can_start_write() const { return writes_.has_room(); }
    void start_write(const BurstRequest &request);

    bool awaits_write_beat() const { return filled_ != writes_.started; }
    void put_write_beat(uint64_t cycle, const void *data, uint32_t strobes, bool last);
    // The burst that awaits a beat will be answered with an error.
    void fail_write() { writes_[filled_].response = SlaveError; }

    // Writes are posted: their data reaches memory, and their response follows, only when the
    // owner lands them. It does so on the cycle they are due, once the CPUs' clock is there too.
    bool has_write_due(uint64_t cycle) const
    {
        return landed_ != filled_ && writes_[landed_].due <= cycle;
    }
    void land_write();

    bool has_write_response() const { return writes_.ended != landed_; }
    Response write_response() const { return writes_[writes_.ended].response; }
    void take_write_response() { writes_.ended++; }

  private:
    struct Burst {
        uint64_t address;
        uint64_t due;
        unsigned beats;
        unsigned beats_done;
        Response response;
        std::array<uint8_t, page_bytes> data;
        std::array<bool, page_bytes> strobed;
    };

    // Bursts in order, indexed by how many came before.
    struct Queue {
        std::array<Burst, max_outstanding> slots{};
        uint64_t started = 0;
        uint64_t ended = 0;

        bool has_room() const { return started - ended < max_outstanding; }
        Burst &operator[](uint64_t number) { return slots[number % max_outstanding]; }
        const Burst &operator[](uint64_t number) const { return slots[number % max_outstanding]; }
    };

    Burst &start(Queue &queue, const char *kind, const BurstRequest &request);
    void violation(const char *kind, uint64_t address, const char *what) const;

    vboard_host host_;
    Shape shape_;
    Queue reads_;
    Queue writes_;
    // How many writes have all their data, and how many of those are in memory.
    uint64_t filled_ = 0;
    uint64_t landed_ = 0;
};

} // namespace vboard
