// SPDX-License-Identifier: MIT
#include "memory_port.h"

#include <algorithm>
#include <cstring>
#include <sstream>

namespace vboard {

void MemoryPort::start_read(uint64_t cycle, const BurstRequest &request)
{
    Burst &burst = start(reads_, "read", request);
    const size_t length = size_t{burst.beats} * shape_.beat_bytes;

    // The earliest moment that AXI allows, so that a read which overtakes a write gets stale data.
    if (!host_.read(host_.context, burst.address, burst.data.data(), length)) {
        std::fill_n(burst.data.begin(), length, 0);
        burst.response = DecodeError;
    }
    burst.due = cycle + shape_.latency_cycles;
}

ReadBeat MemoryPort::read_beat() const
{
    const Burst &burst = reads_[reads_.ended];

    return {&burst.data[size_t{burst.beats_done} * shape_.beat_bytes], burst.response,
            burst.beats_done + 1 == burst.beats};
}

void MemoryPort::take_read_beat()
{
    Burst &burst = reads_[reads_.ended];

    if (++burst.beats_done == burst.beats) {
        reads_.ended++;
    }
}

void MemoryPort::start_write(const BurstRequest &request)
{
    start(writes_, "write", request);
}

void MemoryPort::put_write_beat(uint64_t cycle, const void *data, uint32_t strobes, bool last)
{
    Burst &burst = writes_[filled_];
    const size_t offset = size_t{burst.beats_done} * shape_.beat_bytes;

    std::memcpy(&burst.data[offset], data, shape_.beat_bytes);
    for (unsigned lane = 0; lane < shape_.beat_bytes; lane++) {
        burst.strobed[offset + lane] = ((strobes >> lane) & 1U) != 0;
    }
    if (last != (++burst.beats_done == burst.beats)) {
        violation("write", burst.address, last ? "has WLAST too early" : "lacks WLAST");
    }
    if (last) {
        burst.due = cycle + shape_.latency_cycles;
        filled_++;
    }
}

void MemoryPort::land_write()
{
    Burst &burst = writes_[landed_++];
    const bool *const first = burst.strobed.data();
    const bool *const end = first + (size_t{burst.beats} * shape_.beat_bytes);

    for (const bool *run = std::find(first, end, true); run != end;) {
        const bool *const run_end = std::find(run, end, false);
        const auto offset = static_cast<size_t>(run - first);

        if (!host_.write(host_.context, burst.address + offset, &burst.data[offset],
                         static_cast<size_t>(run_end - run))) {
            burst.response = DecodeError;
        }
        run = std::find(run_end, end, true);
    }
}

MemoryPort::Burst &MemoryPort::start(Queue &queue, const char *kind, const BurstRequest &request)
{
    const uint64_t aligned = request.address - (request.address % shape_.beat_bytes);

    if (!request.incrementing || request.beat_bytes != shape_.beat_bytes) {
        violation(kind, request.address, "is not a full-width INCR burst");
    }
    if (request.beats > shape_.max_beats) {
        violation(kind, request.address, "is longer than MaxBurstBeats or the port allows");
    }
    if ((aligned % page_bytes) + (uint64_t{request.beats} * shape_.beat_bytes) > page_bytes) {
        violation(kind, request.address, "crosses a 4 KiB boundary");
    }

    Burst &burst = queue[queue.started++];
    burst.address = aligned;
    burst.beats = request.beats;
    burst.beats_done = 0;
    burst.response = Okay;
    return burst;
}

void MemoryPort::violation(const char *kind, uint64_t address, const char *what) const
{
    std::ostringstream reason;

    reason << "the RTL broke the AXI protocol: its " << kind << " at 0x" << std::hex << address
           << ' ' << what;
    host_.fail(host_.context, reason.str().c_str());
}

} // namespace vboard
