// SPDX-License-Identifier: MIT
// The AXI write channels, shared by output data and completions.
//
// One burst is sent at a time, and its sender holds the request until the last beat is taken. The
// next burst does not wait for the response. Responses return in order, a queue remembers who sent
// each burst, and BREADY is always high.

module sha3pl_write_port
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

    input  logic                        completion_valid_i,
    output logic                        completion_done_o,
    input  logic        [AddrWidth-1:0] completion_address_i,
    input  completion_t                 completion_i,

    input  logic                           write_valid_i,
    output logic                           write_done_o,
    input  logic [          AddrWidth-1:0] write_address_i,
    input  logic [                    7:0] write_len_i,
    input  logic [$clog2(DataWidth/8)-1:0] write_last_byte_i,

    input  logic                 beat_valid_i,
    output logic                 beat_pop_o,
    input  logic [DataWidth-1:0] beat_data_i,

    output logic completion_response_o,
    output logic write_response_o,
    output logic response_error_o,

    output logic [  AddrWidth-1:0] awaddr_o,
    output logic [            7:0] awlen_o,
    output logic                   awvalid_o,
    input  logic                   awready_i,
    output logic [  DataWidth-1:0] wdata_o,
    output logic [DataWidth/8-1:0] wstrb_o,
    output logic                   wlast_o,
    output logic                   wvalid_o,
    input  logic                   wready_i,
    input  logic                   berror_i,
    input  logic                   bvalid_i
);

  localparam int WordBytes = DataWidth / 8;
  localparam int OffsetBits = $clog2(WordBytes);

  logic sending_q, is_completion_q, last_beat_q;
  logic [7:0] more_beats_q;
  logic [OffsetBits-1:0] completion_offset_q;
  logic start, advance, send;
  logic [AddrWidth-1:0] address;
  logic [7:0] len;

  // Completions go first: there is at most one for each job, so they cannot starve the data.
  assign start = !sending_q && !awvalid_o && !halt_i && (completion_valid_i || write_valid_i);
  assign address = completion_valid_i ? completion_address_i : write_address_i;
  assign len = completion_valid_i ? '0 : write_len_i;

  assign advance = !wvalid_o || wready_i;
  assign send = sending_q && advance && (is_completion_q || beat_valid_i);
  assign beat_pop_o = send && !is_completion_q;
  assign write_done_o = beat_pop_o && last_beat_q;
  assign completion_done_o = send && is_completion_q;

  always_ff @(posedge clk_i) begin
    if (!awvalid_o) begin
      awaddr_o <= {address[AddrWidth-1:OffsetBits], OffsetBits'(0)};
      awlen_o  <= len;
    end

    if (!sending_q) begin
      is_completion_q <= completion_valid_i;
      completion_offset_q <= address[OffsetBits-1:0];
      more_beats_q <= len;
      last_beat_q <= len == '0;
    end else if (send) begin
      more_beats_q <= more_beats_q - 1'b1;
      last_beat_q  <= more_beats_q == 8'd1;
    end

    if (!rst_ni || (advance && !send)) wdata_o <= '0;
    else if (advance) wdata_o <= is_completion_q ? {(DataWidth / 64) {completion_i}} : beat_data_i;

    if (advance) begin
      wlast_o <= last_beat_q;
      if (is_completion_q) wstrb_o <= WordBytes'(8'hFF) << completion_offset_q;
      else wstrb_o <= last_beat_q ? {WordBytes{1'b1}} >> ~write_last_byte_i : '1;
    end

    if (!rst_ni) begin
      awvalid_o <= 1'b0;
      wvalid_o  <= 1'b0;
      sending_q <= 1'b0;
    end else begin
      awvalid_o <= start || (awvalid_o && !awready_i);
      if (advance) wvalid_o <= send;
      sending_q <= start || (sending_q && !(send && last_beat_q));
    end
  end

  logic response_q, answers_completion, unused_room;

  always_ff @(posedge clk_i) begin
    response_q <= rst_ni && bvalid_i;
    response_error_o <= berror_i;
  end

  sha3pl_queue #(
      .Width(1),
      .Depth(2 ** $clog2(MaxJobs + MaxBursts))
  ) u_owners (
      .clk_i,
      .rst_ni,
      .push_i (start),
      .data_i (completion_valid_i),
      .room_o (unused_room),
      .valid_o(busy_o),
      .data_o (answers_completion),
      .pop_i  (response_q)
  );

  assign completion_response_o = response_q && answers_completion;
  assign write_response_o = response_q && !answers_completion;

endmodule
