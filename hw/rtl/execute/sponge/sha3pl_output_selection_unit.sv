// SPDX-License-Identifier: MIT
// Reads part of an output word from the state, starting at any byte, with no copy of the state.
//
// The bytes are selected in one cycle, and rotated to their place in the word in the next.

module sha3pl_output_selection_unit
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input logic clk_i,
    input logic rst_ni,

    input  state_t state_i,
    input  logic   select_i,        // only while select_ready_o
    output logic   select_ready_o,
    input  bytes_t position_i,      // of the part's first byte in the state
    input  part_t  part_i,

    output logic                  part_valid_o,
    input  logic                  part_ready_i,
    output part_t                 part_o,
    output logic  [DataWidth-1:0] word_o
);

  localparam int OffsetBits = $clog2(DataWidth / 8);
  localparam int RowBits = $bits(bytes_t) - 1 - OffsetBits;

  // The wanted bytes lie in one even and one odd word, so two small multiplexers find them.
  logic [2**RowBits-1:0][1:0][DataWidth-1:0] rows;
  logic [RowBits-1:0] even_row, odd_row;
  logic starts_odd;
  logic [DataWidth-1:0] from_odd, columns_q;
  logic [OffsetBits-1:0] rotation_q;

  assign rows = $bits(rows)'(state_i);
  assign {odd_row, starts_odd} = position_i[7:OffsetBits];
  assign from_odd = ({DataWidth{1'b1}} << {position_i[OffsetBits-1:0], 3'b000})
      ^ {DataWidth{!starts_odd}};
  assign select_ready_o = !part_valid_o || part_ready_i;

  // even_row is odd_row + starts_odd, written as gates. An adder would become a carry chain, and
  // add a level of logic before the multiplexer.
  for (genvar i = 0; i < RowBits; i++) begin : gen_even_row
    assign even_row[i] = odd_row[i] ^ (&position_i[OffsetBits+:i+1]);
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni || (select_ready_o && !select_i)) begin
      part_valid_o <= 1'b0;
      columns_q <= '0;
    end else if (select_ready_o) begin
      part_valid_o <= 1'b1;
      columns_q <= (rows[odd_row][1] & from_odd) | (rows[even_row][0] & ~from_odd);
    end
    if (select_i) begin
      part_o <= part_i;
      rotation_q <= OffsetBits'(part_i.from - position_i);
    end
  end

  sha3pl_byte_rotator #(
      .DataWidth(DataWidth)
  ) u_rotator (
      .word_i  (columns_q),
      .amount_i(rotation_q),
      .word_o
  );

endmodule
