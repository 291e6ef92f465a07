// SPDX-License-Identifier: MIT
// Makes the two ends of the padding. Combinational.
//
// The block starts as zeros, so the padding is one more byte of input and the block's last bit,
// both written in one cycle.

module sha3pl_padding_unit
  import sha3pl_core_pkg::*;
#(
    parameter int DataWidth = 64
) (
    input  logic   [DataWidth-1:0] word_i,
    input  logic                   pad_now_i,
    input  logic   [          7:0] pad_i,
    input  bytes_t                 room_i,     // bytes left in the block
    output logic   [DataWidth-1:0] word_o,
    output logic                   last_bit_o
);

  assign word_o = {word_i[DataWidth-1:8], pad_now_i ? pad_i : word_i[7:0]};

  // With room for one byte the two ends meet, and 0x80 is XORed into the first.
  assign last_bit_o = room_i == 8'd1 ? !pad_i[7] : 1'b1;

endmodule
