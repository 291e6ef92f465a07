// SPDX-License-Identifier: MIT
// Collects the next block while the last one permutes.
//
// A piece is rotated to its place in one cycle and written in the next. It may straddle two words
// of the block, one even and one odd. So even and odd words form two banks, each with its own row
// number and byte strobes. The block is as wide as the state, so that a loaded state can come in
// the same way. Taking the block zeroes it.

module sha3pl_input_register_file
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input logic clk_i,
    input logic rst_ni,

    input logic piece_valid_i,
    output logic piece_ready_o,
    input piece_t piece_i,
    input logic [DataWidth-1:0] word_i,
    input bytes_t shift_i,  // a byte's index in the block, less its index in word_i
    input logic last_bit_i,  // the block's last bit, if the piece is padding
    input logic [4:0] rate_lanes_i,  // steady until the padded block is taken

    output logic          block_valid_o,
    input  logic          block_take_i,
    output state_t        block_o,
    output block_action_t block_action_o
);

  localparam int WordBytes = DataWidth / 8;
  localparam int RowBytes = 2 * WordBytes;
  localparam int OffsetBits = $clog2(WordBytes);
  localparam int Words = (StateBytes + WordBytes - 1) / WordBytes;

  logic staged_q, last_bit_q;
  piece_t piece_q;
  logic [DataWidth-1:0] rotated, word_q;

  sha3pl_byte_rotator #(
      .DataWidth(DataWidth)
  ) u_rotator (
      .word_i,
      .amount_i(OffsetBits'(shift_i % 8'(WordBytes))),
      .word_o  (rotated)
  );

  assign piece_ready_o = !staged_q || !block_valid_o;

  always_ff @(posedge clk_i) begin
    if (!rst_ni || (piece_ready_o && !piece_valid_i)) begin
      staged_q <= 1'b0;
      word_q   <= '0;
    end else if (piece_ready_o) begin
      staged_q <= 1'b1;
      word_q   <= rotated;
    end
    if (piece_ready_o) begin
      piece_q <= piece_i;
      last_bit_q <= last_bit_i;
    end
  end

  function automatic logic [RowBytes-1:0] columns_below(bytes_t index);
    return ~({RowBytes{1'b1}} << (index % 8'(RowBytes)));
  endfunction

  logic write, wraps;
  logic [RowBytes-1:0] strobes;
  bytes_t row[2];
  logic [StateBytes-1:0][7:0] block_q;

  assign write   = staged_q && !block_valid_o;
  assign wraps   = piece_q.from[OffsetBits+1] != piece_q.to[OffsetBits+1];
  assign strobes = columns_below(piece_q.from) ^ columns_below(piece_q.to) ^ {RowBytes{wraps}};
  assign row[0]  = (piece_q.from + 8'(WordBytes)) / 8'(RowBytes);
  assign row[1]  = piece_q.from / 8'(RowBytes);

  always_ff @(posedge clk_i) begin
    if (!rst_ni || block_take_i) begin
      block_q <= '0;
    end else if (write) begin
      for (int w = 0; w < Words; w++) begin
        if (row[w%2] == 8'(w / 2)) begin
          for (int b = 0; b < WordBytes && w * WordBytes + b < StateBytes; b++) begin
            if (strobes[w%2*WordBytes+b]) block_q[w*WordBytes+b] <= word_q[8*b+:8];
          end
        end
      end
      if (piece_q.is_padding) begin
        for (int lanes = 1; lanes <= MaxRateLanes; lanes++) begin
          if (rate_lanes_i == 5'(lanes)) block_q[8*lanes-1][7] <= last_bit_q;
        end
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni || block_take_i) block_valid_o <= 1'b0;
    else if (write) block_valid_o <= piece_q.closes_block;
    if (write) block_action_o <= piece_q.action;
  end

  assign block_o = block_q;

endmodule
