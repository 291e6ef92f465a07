// SPDX-License-Identifier: MIT
// Cuts a segment, which is one range of bytes in memory, into bursts of whole words. It gives a
// burst every second cycle at most.
//
// No burst crosses a multiple of the longest burst's size, so none crosses 4 KiB, which AXI
// forbids. A segment with no bytes gives one burst marked empty. That never reaches the bus, but it
// lets the later stages see every job, even one that moves no data.

module sha3pl_burst_splitter
  import sha3pl_desc_pkg::*;
#(
    parameter int DataWidth = 64,
    parameter int AddrWidth = 32,
    parameter int MaxBurstBeats = 16
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                    segment_valid_i,
    output logic                    segment_ready_o,
    input  logic    [AddrWidth-1:0] segment_address_i,
    input  length_t                 segment_length_i,
    input  logic                    segment_empty_i,    // if so, its length is ignored
    input  logic                    segment_last_i,     // its job's last segment

    output logic                           valid_o,
    input  logic                           ready_i,
    output logic [          AddrWidth-1:0] address_o,
    output logic [                    7:0] len_o,         // beats less one, as on AXI
    output logic [$clog2(DataWidth/8)-1:0] first_byte_o,  // in the first beat
    output logic [$clog2(DataWidth/8)-1:0] last_byte_o,   // in the last beat
    output logic                           empty_o,
    output logic                           last_o         // its job's last burst
);

  localparam int OffsetBits = $clog2(DataWidth / 8);
  localparam int BeatBits = $clog2(MaxBurstBeats);
  localparam int SpanBits = LengthBits + 1;
  localparam int RowBits = AddrWidth - OffsetBits - BeatBits;

  // Memory is seen as rows, each the size of the longest burst. From its high bits down, an
  // address names a row, a beat in that row, and a byte in that beat.
  logic active_q, empty_q, last_q;
  logic [RowBits-1:0] row_q;
  logic [BeatBits-1:0] first_beat_q, last_beat_q, more_beats;
  logic [OffsetBits-1:0] first_byte_q, last_byte_q;
  logic [SpanBits-OffsetBits-BeatBits-1:0] more_rows_q;
  logic emit, final_row;
  logic [SpanBits-1:0] first_index, length, last_index;  // from the start of the first row

  assign first_index = SpanBits'(segment_address_i[OffsetBits+BeatBits-1:0]);
  assign length = SpanBits'(segment_length_i);
  // This is first_index + length - 1, with one adder instead of two. Subtracting 1 is adding all
  // ones, and the two terms are the sum bits and the carry bits of those three numbers.
  assign last_index = ~(first_index ^ length) + ((first_index | length) << 1);

  assign segment_ready_o = !active_q;
  assign emit = active_q && !valid_o;
  assign final_row = empty_q || more_rows_q == '0;
  assign more_beats = final_row ? last_beat_q - first_beat_q : ~first_beat_q;

  always_ff @(posedge clk_i) begin
    if (!active_q) begin
      {row_q, first_beat_q, first_byte_q} <= segment_address_i;
      {more_rows_q, last_beat_q, last_byte_q} <= last_index;
      empty_q <= segment_empty_i;
      last_q <= segment_last_i;
    end else if (emit) begin
      row_q <= row_q + 1'b1;
      more_rows_q <= more_rows_q - 1'b1;
      first_beat_q <= '0;
      first_byte_q <= '0;
    end

    if (emit) begin
      address_o <= {row_q, first_beat_q, OffsetBits'(0)};
      len_o <= 8'(more_beats);
      first_byte_o <= first_byte_q;
      last_byte_o <= final_row ? last_byte_q : '1;
      empty_o <= empty_q;
      last_o <= last_q && final_row;
    end
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      active_q <= 1'b0;
      valid_o  <= 1'b0;
    end else begin
      active_q <= active_q ? !(emit && final_row) : segment_valid_i;
      valid_o  <= emit || (valid_o && !ready_i);
    end
  end

endmodule
