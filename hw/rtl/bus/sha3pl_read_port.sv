// SPDX-License-Identifier: MIT
// The AXI read channels, shared by descriptor fetches and input data.
//
// All bursts have one ID, so they return in order, and a queue remembers who asked for each. Both
// the fetcher and the input DMA ask only for what they have room for, so RREADY is always high.

module sha3pl_read_port
  import sha3pl_desc_pkg::*;
  import sha3pl_jobs_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic halt_i,  // start no more bursts
    output logic busy_o,

    input  logic                 fetch_valid_i,
    output logic                 fetch_ready_o,
    input  logic                 fetch_ring_i,
    input  logic [AddrWidth-1:0] fetch_address_i,

    input  logic                 read_valid_i,
    output logic                 read_ready_o,
    input  logic [AddrWidth-1:0] read_address_i,
    input  logic [          7:0] read_len_i,

    output logic                 descriptor_beat_o,
    output logic                 input_beat_o,
    output logic                 beat_ring_o,
    output logic                 beat_last_o,
    output logic                 beat_error_o,
    output logic [DataWidth-1:0] beat_data_o,

    output logic [AddrWidth-1:0] araddr_o,
    output logic [          7:0] arlen_o,
    output logic                 arvalid_o,
    input  logic                 arready_i,
    input  logic [DataWidth-1:0] rdata_i,
    input  logic                 rerror_i,
    input  logic                 rlast_i,
    input  logic                 rvalid_i
);

  localparam int DescriptorBeats = 8 * DescriptorBytes / DataWidth;

  logic free, fetch_turn_q, choose_fetch, issue, beat_q, is_descriptor, unused_room;

  assign free = !arvalid_o && !halt_i;
  assign choose_fetch = fetch_valid_i && (fetch_turn_q || !read_valid_i);
  assign fetch_ready_o = free && choose_fetch;
  assign read_ready_o = free && !(fetch_valid_i && fetch_turn_q);
  assign issue = free && (fetch_valid_i || read_valid_i);

  always_ff @(posedge clk_i) begin
    if (!arvalid_o) begin
      araddr_o <= choose_fetch ? fetch_address_i : read_address_i;
      arlen_o  <= choose_fetch ? 8'(DescriptorBeats - 1) : read_len_i;
    end

    if (!rst_ni) begin
      arvalid_o <= 1'b0;
      fetch_turn_q <= 1'b0;
    end else begin
      arvalid_o <= issue || (arvalid_o && !arready_i);
      if (issue) fetch_turn_q <= !choose_fetch;
    end
  end

  // A failed beat may carry anything, even another job's data, so it is replaced with zeros.
  always_ff @(posedge clk_i) begin
    beat_q <= rst_ni && rvalid_i;
    beat_last_o <= rlast_i;
    beat_error_o <= rerror_i;
    beat_data_o <= rvalid_i && !rerror_i ? rdata_i : '0;
  end

  sha3pl_queue #(
      .Width(2),
      .Depth(2 ** $clog2(Rings * PrefetchDepth + MaxBursts))
  ) u_owners (
      .clk_i,
      .rst_ni,
      .push_i (issue),
      .data_i ({choose_fetch, fetch_ring_i}),
      .room_o (unused_room),
      .valid_o(busy_o),
      .data_o ({is_descriptor, beat_ring_o}),
      .pop_i  (beat_q && beat_last_o)
  );

  assign descriptor_beat_o = beat_q && is_descriptor;
  assign input_beat_o = beat_q && !is_descriptor;

endmodule
