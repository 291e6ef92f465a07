// SPDX-License-Identifier: MIT
// AXI4's rules for the DMA port, under any lawful slave. It sees only the ports and
// STATUS.RESETTING, and only rst_ni makes it forget a transaction.

`include "sha3pl_claims.svh"

module sha3pl_master_rules #(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16
) (
    input logic clk_i,
    input logic rst_ni,
    input logic resetting,

    input logic                   m_axi_awid,
    input logic [  AddrWidth-1:0] m_axi_awaddr,
    input logic [            7:0] m_axi_awlen,
    input logic [            2:0] m_axi_awsize,
    input logic [            1:0] m_axi_awburst,
    input logic                   m_axi_awlock,
    input logic [            3:0] m_axi_awcache,
    input logic [            2:0] m_axi_awprot,
    input logic                   m_axi_awvalid,
    input logic                   m_axi_awready,
    input logic [  DataWidth-1:0] m_axi_wdata,
    input logic [DataWidth/8-1:0] m_axi_wstrb,
    input logic                   m_axi_wlast,
    input logic                   m_axi_wvalid,
    input logic                   m_axi_wready,
    input logic                   m_axi_bvalid,
    input logic                   m_axi_bready,
    input logic                   m_axi_arid,
    input logic [  AddrWidth-1:0] m_axi_araddr,
    input logic [            7:0] m_axi_arlen,
    input logic [            2:0] m_axi_arsize,
    input logic [            1:0] m_axi_arburst,
    input logic                   m_axi_arlock,
    input logic [            3:0] m_axi_arcache,
    input logic [            2:0] m_axi_arprot,
    input logic                   m_axi_arvalid,
    input logic                   m_axi_arready,
    input logic                   m_axi_rlast,
    input logic                   m_axi_rvalid,
    input logic                   m_axi_rready
);

  localparam int OffsetBits = $clog2(DataWidth / 8);
  localparam logic [5:0] MaxOutstanding = 30;

  typedef struct packed {
    logic                 id;
    logic [AddrWidth-1:0] address;
    logic [7:0]           len;
    logic [2:0]           size;
    logic [1:0]           burst;
    logic                 lock;
    logic [3:0]           cache;
    logic [2:0]           prot;
  } request_t;

  function automatic logic is_plain(request_t request);
    logic reserved_cache = !request.cache[1] && request.cache[3:2] != '0;
    return request.burst == 2'b01 && request.size == 3'(OffsetBits) && !request.id && !request.lock
        && request.address[OffsetBits-1:0] == '0 && !reserved_cache;
  endfunction

  // From the start of the burst's page to the end of its last beat.
  function automatic int page_end(request_t request);
    return int'(request.address[11:0]) + ((int'(request.len) + 1) << OffsetBits);
  endfunction

  request_t ar, aw;

  assign ar = {
    m_axi_arid,
    m_axi_araddr,
    m_axi_arlen,
    m_axi_arsize,
    m_axi_arburst,
    m_axi_arlock,
    m_axi_arcache,
    m_axi_arprot
  };
  assign aw = {
    m_axi_awid,
    m_axi_awaddr,
    m_axi_awlen,
    m_axi_awsize,
    m_axi_awburst,
    m_axi_awlock,
    m_axi_awcache,
    m_axi_awprot
  };

  `WATCH(u_ar, m_axi_arvalid, m_axi_arready, ar)
  `WATCH(u_aw, m_axi_awvalid, m_axi_awready, aw)
  `WATCH(u_w, m_axi_wvalid, m_axi_wready, {m_axi_wdata, m_axi_wstrb, m_axi_wlast})

  // Bursts that are not yet answered, and of which the slave has the address, or all the data.
  logic [5:0] reads_q, addressed_q, filled_q;
  // The write bursts that were offered and still lack data, and the beats that the older has had.
  request_t [1:0] bursts_q;
  logic [1:0] open_q;
  logic older_q, free_q;
  logic [7:0] beats_q;
  logic fills, was_resetting_q, quiet;

  assign fills = u_w.taken && m_axi_wlast;
  assign quiet = {reads_q, addressed_q, filled_q, m_axi_arvalid, m_axi_awvalid, m_axi_wvalid} == '0;

  always_ff @(posedge clk_i) begin
    reads_q <= reads_q + 6'(u_ar.taken) - 6'(m_axi_rvalid && m_axi_rlast);
    addressed_q <= addressed_q + 6'(u_aw.taken) - 6'(m_axi_bvalid);
    filled_q <= filled_q + 6'(fills) - 6'(m_axi_bvalid);
    open_q <= open_q + 2'(u_aw.fresh) - 2'(fills);
    older_q <= older_q ^ fills;
    free_q <= free_q ^ u_aw.fresh;
    if (u_aw.fresh) bursts_q[free_q] <= aw;
    if (u_w.taken) beats_q <= m_axi_wlast ? '0 : beats_q + 1'b1;
    was_resetting_q <= resetting;
    if (!rst_ni) {reads_q, addressed_q, filled_q, open_q, older_q, free_q, beats_q} <= '0;
  end

  `GIVEN(read_data_follows_request, m_axi_rvalid -> reads_q != 0)
  `GIVEN(write_response_follows_request, m_axi_bvalid -> addressed_q != 0 && filled_q != 0)
  `GIVEN(slave_limits_reads, m_axi_arready -> reads_q < MaxOutstanding)
  `GIVEN(slave_limits_writes, m_axi_awready -> addressed_q < MaxOutstanding)

  `PROMISE(read_address_stands, u_ar.lawful)
  `PROMISE(write_address_stands, u_aw.lawful)
  `PROMISE(write_data_stands, u_w.lawful)
  `PROMISE(read_is_aligned_incr, m_axi_arvalid -> is_plain(ar))
  `PROMISE(write_is_aligned_incr, m_axi_awvalid -> is_plain(aw))
  `PROMISE(read_is_short_enough, m_axi_arvalid -> int'(ar.len) < MaxBurstBeats)
  `PROMISE(write_is_short_enough, m_axi_awvalid -> int'(aw.len) < MaxBurstBeats)
  `PROMISE(read_stays_in_its_page, m_axi_arvalid -> page_end(ar) <= 4096)
  `PROMISE(write_stays_in_its_page, m_axi_awvalid -> page_end(aw) <= 4096)
  `PROMISE(two_writes_at_most_lack_data, 3'(open_q) + 3'(u_aw.fresh) <= 2)
  `PROMISE(write_data_has_an_address, m_axi_wvalid -> open_q != 0)
  // So it waits neither for AWREADY, which AXI forbids, nor for the core.
  `PROMISE(write_data_follows_at_once, open_q != 0 -> m_axi_wvalid)
  `PROMISE(wlast_ends_the_burst, m_axi_wvalid -> m_axi_wlast == (beats_q == bursts_q[older_q].len))
  `PROMISE(responses_are_never_stalled, m_axi_rready && m_axi_bready)
  `PROMISE(soft_reset_ends_with_a_quiet_bus, was_resetting_q && !resetting -> quiet)

  // Whether a soft reset found a write in the middle of its data, and a read unanswered.
  logic interrupted_q;

  always_ff @(posedge clk_i) begin
    if (resetting && beats_q != 0 && reads_q != 0) interrupted_q <= 1'b1;
    if (!rst_ni) interrupted_q <= 1'b0;
  end

  `COVER(read_is_kept_waiting, u_ar.waiting_q && u_ar.taken)
  `COVER(longest_read_ends_its_page, u_ar.taken && int'(ar.len) == MaxBurstBeats - 1 && page_end(ar
         ) == 4096)
  `COVER(write_ends_its_page, u_aw.taken && aw.len != 0 && page_end(aw) == 4096)
  `COVER(data_is_taken_before_its_address, filled_q > addressed_q)
  `COVER(two_writes_lack_data, open_q == 2)
  `COVER(soft_reset_drains_both_ways, interrupted_q && was_resetting_q && !resetting)

endmodule

bind sha3pl_axi sha3pl_master_rules #(
    .DataWidth    (DataWidth),
    .AddrWidth    (AddrWidth),
    .MaxBurstBeats(MaxBurstBeats)
) u_master_rules (.*);
