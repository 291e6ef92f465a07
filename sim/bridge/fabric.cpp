// SPDX-License-Identifier: MIT
#include "fabric.h"

#include <array>
#include <cstring>

namespace vboard {
namespace {

constexpr unsigned reset_cycles = 16;
constexpr unsigned incrementing_burst = 1;
constexpr uint8_t garbage = 0xdb;

BurstRequest burst_request(uint64_t address, unsigned length, unsigned size, unsigned type)
{
    return {address, length + 1, 1U << size, type == incrementing_burst};
}

// A constant output has its value only after the first evaluation.
unsigned max_burst_beats(Vvboard_top &rtl)
{
    rtl.contextp()->traceEverOn(VM_TRACE != 0);
    rtl.eval();
    return rtl.max_burst_beats_o;
}

} // namespace

Fabric::Fabric(const vboard_host &host, FabricClock clock, Faults &faults)
    : host_(host), clock_(clock),
      memory_(host, {sizeof rtl_.m_axi_rdata, max_burst_beats(rtl_),
                     clock.first_edge_from(memory_latency_ns * host.latency_factor)}),
      faults_(faults)
{
#if VM_TRACE
    rtl_.trace(&trace_, 0);
    trace_.open(host.trace_path);
#endif
    reset();
    rtl_.s_axil_bready = 1;
    rtl_.s_axil_rready = 1;
}

void Fabric::reset()
{
    memory_.abandon_bursts();
    read_address_waits_ = write_address_waits_ = write_data_waits_ = read_data_waits_ = false;
    rtl_.m_axi_rvalid = 0;
    rtl_.m_axi_bvalid = 0;
    rtl_.rst_ni = 0;
    for (unsigned cycle = 0; cycle < reset_cycles; cycle++, edge_++) {
        evaluate(false);
        evaluate(true);
    }
    rtl_.rst_ni = 1;
}

void Fabric::step()
{
    drive_memory_port();
    evaluate(false);

    sample_memory_port();
    const LiteHandshakes taken = access_ != nullptr ? sample_register_port() : LiteHandshakes{};
    permutations_ += rtl_.permutation_done_o;
    pq_jobs_ += rtl_.pq_job_done_o;
    pq_busy_cycles_ += rtl_.pq_busy_o;

    evaluate(true);
    if (taken.write_address) {
        rtl_.s_axil_awvalid = 0;
    }
    if (taken.write_data) {
        rtl_.s_axil_wvalid = 0;
    }
    if (taken.read_address) {
        rtl_.s_axil_arvalid = 0;
    }
    edge_++;
    cycles_++;
}

void Fabric::start_access(vboard_access &access)
{
    access_ = &access;
    last_busy_ = edge_;
    if (access.is_write) {
        rtl_.s_axil_awaddr = static_cast<uint16_t>(access.offset);
        rtl_.s_axil_wdata = access.data;
        rtl_.s_axil_wstrb = access.strobes;
        rtl_.s_axil_awvalid = 1;
        rtl_.s_axil_wvalid = 1;
    } else {
        rtl_.s_axil_araddr = static_cast<uint16_t>(access.offset);
        rtl_.s_axil_arvalid = 1;
    }
}

void Fabric::finish_trace()
{
#if VM_TRACE
    trace_.close();
#endif
}

void Fabric::drive_memory_port()
{
    rtl_.m_axi_arready = memory_.can_start_read();
    // A beat on offer stays as it is until it is taken.
    rtl_.m_axi_rvalid = read_data_waits_ || (memory_.has_read_beat(edge_) && !is_stalled());
    if (rtl_.m_axi_rvalid && !read_data_waits_) {
        const ReadBeat beat = memory_.read_beat();
        void *data = &rtl_.m_axi_rdata;

        std::memcpy(data, beat.data, sizeof rtl_.m_axi_rdata);
        rtl_.m_axi_rresp = beat.response;
        rtl_.m_axi_rlast = beat.last;
        if (faults_.strikes(LINK_FAULT_READ_ERROR)) {
            std::memset(data, garbage, sizeof rtl_.m_axi_rdata);
            rtl_.m_axi_rresp = SlaveError;
        }
    }

    rtl_.m_axi_awready = memory_.can_start_write();
    // A burst's first beat may come with its address, but not before it.
    rtl_.m_axi_wready = memory_.awaits_write_beat() || (rtl_.m_axi_awvalid && rtl_.m_axi_awready);
    rtl_.m_axi_bvalid = memory_.has_write_response();
    if (rtl_.m_axi_bvalid) {
        rtl_.m_axi_bresp = memory_.write_response();
    }
}

void Fabric::sample_memory_port()
{
    check_held(read_address_waits_, rtl_.m_axi_arvalid, rtl_.m_axi_arready,
               "the RTL broke the AXI protocol: ARVALID fell without a handshake");
    check_held(write_address_waits_, rtl_.m_axi_awvalid, rtl_.m_axi_awready,
               "the RTL broke the AXI protocol: AWVALID fell without a handshake");
    check_held(write_data_waits_, rtl_.m_axi_wvalid, rtl_.m_axi_wready,
               "the RTL broke the AXI protocol: WVALID fell without a handshake");

    read_data_waits_ = rtl_.m_axi_rvalid && !rtl_.m_axi_rready;
    if (rtl_.m_axi_rvalid && rtl_.m_axi_rready) {
        memory_.take_read_beat();
        count_beat();
    }
    if (rtl_.m_axi_arvalid && rtl_.m_axi_arready) {
        memory_.start_read(edge_, burst_request(rtl_.m_axi_araddr, rtl_.m_axi_arlen,
                                                rtl_.m_axi_arsize, rtl_.m_axi_arburst));
    }
    if (rtl_.m_axi_bvalid && rtl_.m_axi_bready) {
        memory_.take_write_response();
    }
    if (rtl_.m_axi_awvalid && rtl_.m_axi_awready) {
        memory_.start_write(burst_request(rtl_.m_axi_awaddr, rtl_.m_axi_awlen, rtl_.m_axi_awsize,
                                          rtl_.m_axi_awburst));
    }
    if (rtl_.m_axi_wvalid && rtl_.m_axi_wready) {
        take_write_beat();
        count_beat();
    }
}

void Fabric::take_write_beat()
{
    std::array<uint8_t, sizeof rtl_.m_axi_wdata> data{};
    uint32_t strobes = rtl_.m_axi_wstrb;

    std::memcpy(data.data(), static_cast<const void *>(&rtl_.m_axi_wdata), data.size());
    if (faults_.strikes(LINK_FAULT_WRONG_DATA)) {
        data[0] ^= 1U;
    }
    if (faults_.strikes(LINK_FAULT_WRITE_ERROR)) {
        memory_.fail_write();
        strobes = 0;
    }
    memory_.put_write_beat(edge_, data.data(), strobes, rtl_.m_axi_wlast);
}

void Fabric::count_beat()
{
    last_busy_ = edge_;
    if (faults_.strikes(LINK_FAULT_STALL)) {
        stall_end_ = stall_length_ == never ? never : edge_ + stall_length_;
    }
}

void Fabric::check_held(bool &was_waiting, bool valid, bool ready, const char *reason) const
{
    if (was_waiting && !valid) {
        host_.fail(host_.context, reason);
    }
    was_waiting = valid && !ready;
}

Fabric::LiteHandshakes Fabric::sample_register_port()
{
    if (access_->is_write && rtl_.s_axil_bvalid) {
        access_->failed = rtl_.s_axil_bresp != Okay;
        access_ = nullptr;
    } else if (!access_->is_write && rtl_.s_axil_rvalid) {
        access_->failed = rtl_.s_axil_rresp != Okay;
        access_->data = rtl_.s_axil_rdata;
        access_ = nullptr;
    }
    return {rtl_.s_axil_awready != 0, rtl_.s_axil_wready != 0, rtl_.s_axil_arready != 0};
}

void Fabric::evaluate(bool clock)
{
    rtl_.clk_i = clock;
    rtl_.eval();
#if VM_TRACE
    // The trace is in board nanoseconds, so a half cycle is rounded to one of them.
    const int64_t rising = clock_.time_of(edge_);
    trace_.dump(static_cast<uint64_t>(clock ? rising : (clock_.time_of(edge_ - 1) + rising) / 2));
#endif
}

} // namespace vboard
