// SPDX-License-Identifier: MIT
// Reads a word out of the state, starting at any byte, with no copy of the state. Combinational.
//
// The byte at position_i comes out at byte word_offset_i, and those after it follow.

module sha3pl_output_selection_unit
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input  state_t                 state_i,
    input  bytes_t                 position_i,
    input  bytes_t                 word_offset_i,
    output logic   [DataWidth-1:0] word_o
);

  localparam int WordBytes = DataWidth / 8;
  localparam int OffsetBits = $clog2(WordBytes);
  localparam int RowBits = 7 - OffsetBits;

  // The wanted bytes lie in one even and one odd word, so two small multiplexers find them.
  logic [2**RowBits-1:0][1:0][DataWidth-1:0] rows;
  logic [RowBits-1:0] even_row, odd_row;
  logic starts_odd;
  logic [DataWidth-1:0] from_odd, columns;

  assign rows = 2048'(state_i);
  assign {odd_row, starts_odd} = position_i[7:OffsetBits];
  assign even_row = odd_row + RowBits'(starts_odd);
  assign from_odd = ({DataWidth{1'b1}} << {position_i[OffsetBits-1:0], 3'b000})
      ^ {DataWidth{!starts_odd}};
  assign columns = (rows[odd_row][1] & from_odd) | (rows[even_row][0] & ~from_odd);

  sha3pl_byte_rotator #(
      .DataWidth(DataWidth)
  ) u_rotator (
      .word_i  (columns),
      .amount_i(OffsetBits'(word_offset_i - position_i)),
      .word_o
  );

endmodule
