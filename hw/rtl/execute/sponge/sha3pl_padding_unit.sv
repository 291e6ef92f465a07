// SPDX-License-Identifier: MIT
// Makes the first byte and the last bit of the padding. Combinational.
//
// The block starts as zeros, so the bytes between need no writing. The first byte goes in like one
// more byte of input, and the block's last bit is written in the same cycle.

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

  // With room for only one byte, the last bit is in the first byte, and is XORed with it.
  assign last_bit_o = room_i == 8'd1 ? !pad_i[7] : 1'b1;

endmodule
