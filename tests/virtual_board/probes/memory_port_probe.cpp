// SPDX-License-Identifier: MIT
// Plays one burst against the bridge's memory port, and prints what a master would see.
// Usage: memory_port_probe read|write ADDRESS BEATS [BEAT_WITH_WLAST]
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "memory_port.h"
#include "time_model.h"

namespace {

constexpr unsigned beat_bytes = 16;
constexpr unsigned max_beats = 16;
constexpr uint64_t ram_bytes = 0x10000;
constexpr uint64_t fabric_hz = 187'500'000;

uint64_t cycle = 0;

bool read_ram(void * /*context*/, uint64_t address, void *data, size_t length)
{
    std::memset(data, 0, length);
    return address < ram_bytes;
}

bool write_ram(void * /*context*/, uint64_t address, const void * /*data*/, size_t length)
{
    if (address < ram_bytes) {
        std::printf("cycle %lu: %zu bytes land at %#lx\n", cycle, length, address);
    }
    return address < ram_bytes;
}

void fail(void * /*context*/, const char *reason)
{
    std::puts(reason);
    std::exit(EXIT_FAILURE);
}

void read_burst(vboard::MemoryPort &port, const vboard::BurstRequest &request)
{
    for (port.start_read(cycle, request); !port.is_idle(); cycle++) {
        if (port.has_read_beat(cycle)) {
            const vboard::ReadBeat beat = port.read_beat();

            std::printf("cycle %lu: response %d%s\n", cycle, beat.response,
                        beat.last ? ", last" : "");
            port.take_read_beat();
        }
    }
}

// The last beat strobes only its first three bytes.
void write_burst(vboard::MemoryPort &port, const vboard::BurstRequest &request, uint64_t last_beat)
{
    const std::array<uint8_t, beat_bytes> data{};

    for (port.start_write(request); !port.is_idle(); cycle++) {
        if (port.awaits_write_beat()) {
            const bool last = cycle + 1 == last_beat;

            port.put_write_beat(cycle, data.data(), last ? 0x7 : 0xffff, last);
        }
        if (port.has_write_due(cycle)) {
            port.land_write();
        }
        if (port.has_write_response()) {
            std::printf("cycle %lu: response %d\n", cycle, port.write_response());
            port.take_write_response();
        }
    }
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 4) {
        return EXIT_FAILURE;
    }

    const vboard_host host{nullptr, read_ram, write_ram, nullptr, fail, fabric_hz, nullptr, 1};
    const uint64_t latency =
        vboard::FabricClock(fabric_hz).first_edge_from(vboard::memory_latency_ns);
    vboard::MemoryPort port(host, {beat_bytes, max_beats, latency});
    const auto beats = static_cast<unsigned>(std::strtoul(argv[3], nullptr, 0));
    const vboard::BurstRequest request{std::strtoul(argv[2], nullptr, 0), beats, beat_bytes, true};

    if (std::strcmp(argv[1], "read") == 0) {
        read_burst(port, request);
    } else {
        write_burst(port, request, argc > 4 ? std::strtoul(argv[4], nullptr, 0) : beats);
    }
    return EXIT_SUCCESS;
}
