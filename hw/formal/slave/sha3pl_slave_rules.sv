// SPDX-License-Identifier: MIT
// AXI4-Lite's rules for the register port, under any lawful master. It sees only the ports.

`include "sha3pl_claims.svh"

module sha3pl_slave_rules (
    input logic clk_i,
    input logic rst_ni,

    input logic [11:0] s_axil_awaddr,
    input logic        s_axil_awvalid,
    input logic        s_axil_awready,
    input logic [31:0] s_axil_wdata,
    input logic [ 3:0] s_axil_wstrb,
    input logic        s_axil_wvalid,
    input logic        s_axil_wready,
    input logic [ 1:0] s_axil_bresp,
    input logic        s_axil_bvalid,
    input logic        s_axil_bready,
    input logic [11:0] s_axil_araddr,
    input logic        s_axil_arvalid,
    input logic        s_axil_arready,
    input logic [31:0] s_axil_rdata,
    input logic [ 1:0] s_axil_rresp,
    input logic        s_axil_rvalid,
    input logic        s_axil_rready
);

  `WATCH(u_aw, s_axil_awvalid, s_axil_awready, s_axil_awaddr)
  `WATCH(u_w, s_axil_wvalid, s_axil_wready, {s_axil_wdata, s_axil_wstrb})
  `WATCH(u_b, s_axil_bvalid, s_axil_bready, s_axil_bresp)
  `WATCH(u_ar, s_axil_arvalid, s_axil_arready, s_axil_araddr)
  `WATCH(u_r, s_axil_rvalid, s_axil_rready, {s_axil_rdata, s_axil_rresp})

  // Transfers that were taken and are not yet answered.
  logic [1:0] addresses_q, words_q, reads_q;
  // Cycles for which a whole request has waited, but for those in which the master kept a response.
  logic [2:0] write_wait_q, read_wait_q;
  logic kept;

  assign kept = (s_axil_bvalid && !s_axil_bready) || (s_axil_rvalid && !s_axil_rready);

  always_ff @(posedge clk_i) begin
    addresses_q <= addresses_q + 2'(u_aw.taken) - 2'(u_b.taken);
    words_q <= words_q + 2'(u_w.taken) - 2'(u_b.taken);
    reads_q <= reads_q + 2'(u_ar.taken) - 2'(u_r.taken);
    write_wait_q <= s_axil_awvalid && s_axil_wvalid && !u_aw.taken ? write_wait_q + 3'(!kept) : '0;
    read_wait_q <= s_axil_arvalid && !u_ar.taken ? read_wait_q + 3'(!kept) : '0;
    if (!rst_ni) {addresses_q, words_q, reads_q, write_wait_q, read_wait_q} <= '0;
  end

  `GIVEN(requests_stand, u_aw.lawful && u_w.lawful && u_ar.lawful)

  `PROMISE(write_response_stands, u_b.lawful)
  `PROMISE(read_response_stands, u_r.lawful)
  `PROMISE(write_response_follows_request, s_axil_bvalid -> addresses_q != 0 && words_q != 0)
  `PROMISE(read_response_follows_request, s_axil_rvalid -> reads_q != 0)
  `PROMISE(responses_are_okay, {s_axil_bresp, s_axil_rresp} == '0)
  `PROMISE(one_access_at_a_time, 3'(addresses_q) + 3'(reads_q) <= 1 && words_q == addresses_q)
  // So no response waits for its READY, which AXI forbids.
  `PROMISE(write_is_answered_at_once, addresses_q != 0 -> s_axil_bvalid)
  `PROMISE(read_is_answered_at_once, reads_q != 0 -> s_axil_rvalid)
  `PROMISE(no_request_starves, write_wait_q <= 5 && read_wait_q <= 5)

  `COVER(write_response_is_kept_waiting, u_b.waiting_q && u_b.taken)
  `COVER(identity_is_kept_waiting, u_r.waiting_q && u_r.taken && s_axil_rdata == "SHA3")
  `COVER(data_comes_before_its_address, u_w.waiting_q && u_aw.fresh)
  `COVER(write_waits_for_a_read, write_wait_q == 5)
  `COVER(read_waits_for_a_write, read_wait_q == 5)

endmodule

bind sha3pl_axi sha3pl_slave_rules u_slave_rules (.*);
